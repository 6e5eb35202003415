embedded_scripts += files('cluster.js')
