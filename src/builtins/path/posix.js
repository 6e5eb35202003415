// The `path/posix` module: one root, and one separator.
'use strict';

const { makePathModule } = require('./shared.js');

const ABSOLUTE = { device: '', isAbsolute: true, length: 1 };
const RELATIVE = { device: '', isAbsolute: false, length: 0 };

const posix = makePathModule({
  sep: '/',
  delimiter: ':',
  unify: (path) => path,
  rootOf: (path) => (path[0] === '/' ? ABSOLUTE : RELATIVE),
  fold: (name) => name,
});

const shared = { dirname: posix.dirname };

/**
 * POSIX lets a system give "//" a meaning of its own, so Node keeps it.
 * @param {string} path
 */
function dirname(path) {
  const directory = shared.dirname(path);
  return directory === '/' && /^\/\/[^/]/.test(path) ? '//' : directory;
}

module.exports = Object.assign(posix, { dirname });
