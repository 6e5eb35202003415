builtin_sources += files('binding.c')
embedded_scripts += files('histogram.js', 'perf_hooks.js', 'timeline.js')
bindings += {'builtins/perf_hooks/binding': 'perf_hooks_binding'}
