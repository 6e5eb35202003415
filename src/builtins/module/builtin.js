// The modules that `require` finds inside the program: `fs` is builtins/fs/fs.js, and `fs/promises`
// is builtins/fs/promises.js.
'use strict';

const binding = require('./binding');
const nodeNames = require('./node_names.js');

/** @type {Record<string, string>} these need their scheme, so packages may have the bare names */
const SCHEME_ONLY = { 'node:test': 'test', 'rondo:loop': 'loop' };

/** @type {Record<string, string>} */
const OLD_NAMES = {
  _stream_duplex: 'stream/duplex',
  _stream_passthrough: 'stream/pass_through',
  _stream_readable: 'stream/readable',
  _stream_transform: 'stream/transform',
  _stream_writable: 'stream/writable',
  'inspector/promises': 'inspector',
  sys: 'util',
};

/** @type {Record<string, unknown>} */
const loaded = Object.create(null);

/** @param {string} request */
function withoutScheme(request) {
  return request.startsWith('node:') ? request.slice('node:'.length) : request;
}

/** @param {string} request */
function isBuiltin(request) {
  return Object.hasOwn(SCHEME_ONLY, request) || nodeNames.includes(withoutScheme(request));
}

/** @param {string} request */
function load(request) {
  if (isBuiltin(request)) {
    const name =
      SCHEME_ONLY[request] ?? OLD_NAMES[withoutScheme(request)] ?? withoutScheme(request);
    const path = name.includes('/') ? name : `${name}/${name}`;
    const exports = binding.loadEmbedded(`builtins/${path}.js`);
    if (exports !== undefined) return name === 'module' ? exports.publish() : exports;
  }
  const message = isBuiltin(request)
    ? `Rondo does not have Node's module '${withoutScheme(request)}'`
    : `No such built-in module: ${request}`;
  throw require('../errors/errors.js').codedError(Error, 'ERR_UNKNOWN_BUILTIN_MODULE', message);
}

/**
 * The module's exports, or undefined if the request is for a file or a package.
 * @param {string} request
 */
function requireBuiltin(request) {
  if (request in loaded) return loaded[request];
  const hasScheme = request.startsWith('node:') || request.startsWith('rondo:');
  return hasScheme || isBuiltin(request) ? (loaded[request] = load(request)) : undefined;
}

module.exports = { isBuiltin, requireBuiltin };
