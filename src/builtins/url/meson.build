builtin_sources += files('binding.c', 'domain.c', 'percent.c')
builtin_dependencies += dependency('libutf8proc', static: true)
bindings += {'builtins/url/binding': 'url_binding'}
embedded_scripts += files(
  'files.js',
  'host.js',
  'legacy.js',
  'legacy_parse.js',
  'legacy_resolve.js',
  'pair_list.js',
  'parser.js',
  'search_params.js',
  'url.js',
  'web.js',
)
