builtin_sources += files('binding.c')
bindings += {'builtins/errors/binding': 'errors_binding'}
embedded_scripts += files(
  'absent.js',
  'errors.js',
  'explained.js',
  'validate.js',
)
