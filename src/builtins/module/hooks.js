// The members of node:module that only tools use: those that watch, wrap or redirect `require`.
'use strict';

const binding = require('./binding');
const path = require('../path/path.js');
const Module = require('./module.js');
const { resolve } = require('./resolve.js');

const WRAPPER = ['(function (exports, require, module, __filename, __dirname) { ', '\n});'];

/** @type {(request: string, folders: string[] | null) => string | false} */
function _findPath(request, folders) {
  const starts = path.isAbsolute(request) ? ['.'] : (folders ?? []);
  return resolve(request, undefined, starts, Object.keys(Module._extensions)) ?? false;
}

/** @param {string[]} [requests] */
function _preloadModules(requests = []) {
  const load = Module.createRequire(path.resolve('[preload]'));
  for (const request of requests) load(request);
}

/** @param {string} source */
function wrap(source) {
  const { wrapper } = /** @type {any} */ (Module);
  return wrapper[0] + source + wrapper[1];
}

/**
 * Rondo needs no wrapper of text, and uses one only if a tool has changed it, as rewire does.
 * @type {(source: string, filename: string) => any}
 */
function compileIfRewrapped(source, filename) {
  const { wrap } = /** @type {any} */ (Module);
  if (wrap('') === WRAPPER.join('')) return undefined;
  return binding.compileScript(wrap(source.replace(/^#!/, '//')), filename)();
}

const members = {
  _findPath,
  _initPaths() {}, // NODE_PATH is read at each search
  _preloadModules,
  findSourceMap() {}, // as in Node without --enable-source-maps
  runMain(file = process.argv[1]) {
    Module._load(path.resolve(file), null, true);
  },
  wrap,
  wrapper: [...WRAPPER],
  ...require('../errors/absent.js').absent('module', 'SourceMap register'),
};

module.exports = { compileIfRewrapped, members };
