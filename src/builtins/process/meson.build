builtin_sources += files('binding.c', 'stdio.c')
builtin_sources += files('self_@0@.c'.format(system))
builtin_sources += posix ? files('self_posix.c') : []
embedded_scripts += files(
  'command_line.js', 'environment.js', 'lifecycle.js', 'performance.js', 'process.js', 'report.js',
  'stdio_streams.js', 'warning.js',
)
bindings += {'builtins/process/binding': 'process_binding'}

builtin_sources += files('signals.c')
embedded_scripts += files('signals.js')
bindings += {'builtins/process/signals_binding': 'signals_binding'}

builtin_sources += files('resources.c')
embedded_scripts += files('extras.js')
bindings += {'builtins/process/resources_binding': 'resources_binding'}
