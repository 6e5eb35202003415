embedded_scripts += files('histogram.js', 'perf_hooks.js', 'timeline.js')
