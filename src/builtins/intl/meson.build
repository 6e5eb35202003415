embedded_scripts += files('english.js', 'formats.js', 'intl.js', 'segmenter.js', 'service.js')
