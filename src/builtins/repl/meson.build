builtin_sources += files('binding.c', posix ? 'break_key_posix.c' : 'break_key_windows.c')
bindings += {'builtins/repl/binding': 'repl_binding'}
embedded_scripts += files('commands.js', 'completion.js', 'evaluate.js', 'history.js', 'repl.js',
  'session.js')
