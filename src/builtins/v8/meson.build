embedded_scripts += files('format.js', 'reader.js', 'v8.js', 'writer.js')
