builtin_sources += files('binding.c', 'codec.c')
builtin_dependencies += dependency('zlib', static: true)
bindings += {'builtins/zlib/binding': 'zlib_binding'}
embedded_scripts += files(
  'codec.js', 'constants.js', 'streams.js', 'undocumented.js', 'web.js', 'zlib.js',
)
