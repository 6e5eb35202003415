embedded_scripts += files('context.js', 'mock.js', 'reporters.js', 'runner.js', 'test.js')
