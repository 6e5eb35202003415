builtin_sources += files('binding.c')
bindings += {'builtins/os/binding': 'os_binding'}
embedded_scripts += files('os.js')
