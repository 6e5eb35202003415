builtin_sources += files('binding.c')
builtin_dependencies += dependency('libutf8proc', static: true)
bindings += {'builtins/util/binding': 'util_binding'}
embedded_scripts += files(
  'colors.js',
  'deep_equal.js',
  'diagnostics.js',
  'format.js',
  'inspect.js',
  'inspect/errors.js',
  'inspect/items.js',
  'inspect/layout.js',
  'inspect/names.js',
  'inspect/primitives.js',
  'inspect/printer.js',
  'inspect/shapes.js',
  'keys.js',
  'kind.js',
  'lazy.js',
  'legacy.js',
  'mime.js',
  'parse_args.js',
  'promisify.js',
  'system_errors.js',
  'terminal_text.js',
  'text.js',
  'types.js',
  'util.js',
)
