embedded_scripts += files('domain.js')
