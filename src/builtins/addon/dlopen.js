// process.dlopen, which `require` calls for a .node file.
'use strict';

const binding = require('./binding');
const process = require('../process/process.js');
const { findDamage } = require('./damage.js');
const { pathToFileURL } = require('../url/files.js');

const [major, minor, patch] = process.versions.node.split('.').map(Number);
binding.setNodeVersion(major, minor, patch);

// How glibc, musl, FreeBSD and macOS each name a symbol that they could not find.
const MISSING_SYMBOL =
  /undefined symbol:? "?(\w+)|: (\w+): symbol not found|symbol not found[^_]*_(\w+)/i;

// The names of V8's and Node's C++, as GCC and as Microsoft's compiler write them.
const V8_SYMBOL = /^_Z.*(2v8|4node)|@(v8|node)@@|^node_module_register/;

/** @param {string} message */
function failure(message) {
  return Object.assign(new Error(message), { code: 'ERR_DLOPEN_FAILED' });
}

/** @type {(filename: string, symbol: string) => string} */
function explainLack(filename, symbol) {
  const needs = (/** @type {string} */ what) =>
    `${filename} ${what} (it needs ${symbol}). Rondo loads addons that use Node-API alone.`;
  if (V8_SYMBOL.test(symbol)) return needs("is written against V8's own API");
  if (symbol.startsWith('uv_')) return needs('calls libuv, where Rondo has a loop of its own');
  if (/^(napi|node_api)_/.test(symbol))
    return `${filename} needs ${symbol}, which is not in Node-API version ${binding.VERSION}.`;
  return `${filename}: undefined symbol: ${symbol}. Did its build leave out a source or library?`;
}

/** @type {(filename: string, message: string) => string} */
function explain(filename, message) {
  const symbol = MISSING_SYMBOL.exec(message)?.slice(1).find(Boolean);
  if (symbol) return explainLack(filename, symbol);
  return message.includes(filename) ? message : `${filename}: ${message}`;
}

/** @param {string} filename */
function checkImports(filename) {
  const declarations = Object.values(binding.getHeaders()).join('');
  const lacking = require('./imports_windows.js')
    .importsFromNode(filename)
    .find((name) => !declarations.includes(` ${name}(`));
  if (lacking) throw failure(explainLack(filename, lacking));
}

/** @type {(filename: string, flags: number) => import('./binding').Library} */
function open(filename, flags) {
  const damage = findDamage(filename);
  if (damage) throw failure(`${filename} is not a native addon that can be loaded: ${damage}.`);
  if (process.platform === 'win32') checkImports(filename);
  const library = binding.open(filename, flags);
  if (typeof library === 'string') throw failure(explain(filename, library));
  if (!library.isAddon) {
    throw failure(
      `Module did not self-register: '${filename}'. ` +
        "It lacks NAPI_MODULE or NAPI_MODULE_INIT, or is written against V8's own API.",
    );
  }
  if (library.version > binding.VERSION && library.version !== binding.EXPERIMENTAL_VERSION) {
    const versions = `version ${library.version}, but Rondo has version ${binding.VERSION}`;
    throw failure(`${filename} requires Node-API ${versions}.`);
  }
  return library;
}

/**
 * @param {{exports: unknown}} module
 * @param {string} filename
 * @param {number} [flags] from os.constants.dlopen
 */
function dlopen(module, filename, flags = 0) {
  const { codedError } = require('../errors/errors.js');
  if (arguments.length < 2)
    throw codedError(TypeError, 'ERR_MISSING_ARGS', 'process.dlopen needs at least 2 arguments');
  if (!Number.isInteger(flags))
    throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', 'flag argument must be an integer.');
  const { exports } = module;
  if (exports == null) throw new TypeError('Cannot convert undefined or null to object');
  const file = String(filename);
  const { handle } = open(file, flags);
  const replacement = binding.initialize(handle, pathToFileURL(file).href, Object(exports));
  if (replacement !== exports) module.exports = replacement;
}

module.exports = dlopen;
