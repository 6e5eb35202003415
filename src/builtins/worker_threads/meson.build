builtin_sources += files('binding.c')
embedded_scripts += files('broadcast.js', 'mailbox.js', 'ports.js', 'worker_threads.js')
bindings += {'builtins/worker_threads/binding': 'worker_threads_binding'}
