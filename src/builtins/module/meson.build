builtin_sources += files('binding.c')
embedded_scripts += files(
  'builtin.js',
  'detect.js',
  'evaluate.js',
  'export_names.js',
  'foreign.js',
  'hooks.js',
  'loader.js',
  'locate.js',
  'main.js',
  'module.js',
  'node_names.js',
  'packages.js',
  'record.js',
  'resolve.js',
  'settings.js',
)
bindings += {'builtins/module/binding': 'module_binding'}
