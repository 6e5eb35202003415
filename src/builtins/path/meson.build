builtin_sources += files('binding.c')
bindings += {'builtins/path/binding': 'path_binding'}
embedded_scripts += files('path.js', 'posix.js', 'shared.js', 'win32.js')
