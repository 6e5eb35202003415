// The `path` module: the flavour of the system that we run on.
'use strict';

// Every script loads this, and most never need `process` itself.
const { platform } = require('../process/binding');

module.exports = platform === 'win32' ? require('./win32.js') : require('./posix.js');
