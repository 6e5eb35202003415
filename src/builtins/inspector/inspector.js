// node:inspector. Packages ask it whether V8's debugger is attached, and it never is.
'use strict';

const { absent } = require('../errors/absent.js');

module.exports = {
  ...absent('inspector', 'Session open waitForDebugger', 'use `rondo step`'),
  url() {},
  close() {},
};
