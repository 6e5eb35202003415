embedded_scripts += files('english.js', 'intl.js', 'segmenter.js', 'service.js')
