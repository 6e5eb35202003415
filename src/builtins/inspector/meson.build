embedded_scripts += files('inspector.js')
