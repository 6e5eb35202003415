// The kinds of argument that fs takes. Each function checks one, and converts it for the binding.
'use strict';

const { constants } = require('./binding');
const { NONE, findEncoding } = require('../buffer/encodings.js');
const { validateAbortSignal, validateBoolean, validateInteger } = require('../errors/validate.js');

const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND, O_EXCL, O_SYNC } = constants;
const MAX_INT32 = 2 ** 31 - 1;
const MAX_UINT32 = 2 ** 32 - 1;
const NO_OPTIONS = Object.freeze({});

const REPLACE = O_CREAT | O_TRUNC;
const APPEND = O_CREAT | O_APPEND;

/** @type {Record<string, any>} */
const FLAGS = {
  __proto__: null,
  r: O_RDONLY,
  rs: O_RDONLY | O_SYNC,
  'r+': O_RDWR,
  'rs+': O_RDWR | O_SYNC,
  w: O_WRONLY | REPLACE,
  wx: O_WRONLY | REPLACE | O_EXCL,
  'w+': O_RDWR | REPLACE,
  'wx+': O_RDWR | REPLACE | O_EXCL,
  a: O_WRONLY | APPEND,
  ax: O_WRONLY | APPEND | O_EXCL,
  as: O_WRONLY | APPEND | O_SYNC,
  'a+': O_RDWR | APPEND,
  'ax+': O_RDWR | APPEND | O_EXCL,
  'as+': O_RDWR | APPEND | O_SYNC,
};

function errors() {
  return require('../errors/errors.js');
}

/**
 * @param {any} path a string, a Buffer or a file: URL
 * @param {string} [name]
 * @returns {string | Uint8Array}
 */
function toPath(path, name = 'path') {
  if (typeof path === 'string' || path instanceof Uint8Array) {
    // The system would take a NUL for the end, and so work on some other file.
    if (path.indexOf(/** @type {never} */ (typeof path === 'string' ? '\0' : 0)) < 0) return path;
    const reason = 'must be a string, Uint8Array, or URL without null bytes';
    throw errors().invalidArgValue(name, path, reason);
  }
  if (path?.href && path.protocol) return toPath(require('./file_url.js').pathOfUrl(path), name);
  throw errors().invalidArgType(name, ['string', 'Buffer', 'URL'], path);
}

/** @param {string | Uint8Array} path */
function pathToString(path) {
  return typeof path === 'string' ? path : require('../buffer/binding').from(path).toString();
}

/**
 * @param {any} fd
 * @returns {number}
 */
function toFd(fd) {
  if (typeof fd !== 'number' || (fd & MAX_INT32) !== fd) validateInteger(fd, 'fd', 0, MAX_INT32);
  return fd;
}

/** @param {unknown} file */
function toPathOrFd(file) {
  return typeof file === 'number' ? toFd(file) : toPath(file);
}

/**
 * @param {any} flags
 * @returns {number}
 */
function toFlags(flags) {
  if (typeof flags === 'number') {
    validateInteger(flags, 'flags', -MAX_INT32 - 1, MAX_INT32);
    return flags;
  }
  // 'xw' and 'sr' are old spellings of 'wx' and 'rs'.
  const found = FLAGS[flags] ?? FLAGS[String(flags).replace(/^([sx])([arw])/, '$2$1')];
  if (found === undefined) throw errors().invalidArgValue('flags', flags);
  return found;
}

/**
 * @param {any} mode
 * @returns {number}
 */
function toMode(mode) {
  if (typeof mode === 'string') {
    if (/^[0-7]+$/.test(mode)) return toMode(parseInt(mode, 8));
    const reason = 'must be a 32-bit unsigned integer or an octal string';
    throw errors().invalidArgValue('mode', mode, reason);
  }
  validateInteger(mode, 'mode', 0, MAX_UINT32);
  return mode;
}

/**
 * The `mode` of access and copyFile, which is three bits.
 * @param {unknown} mode
 */
function toChoices(mode) {
  if (mode === undefined || mode === null) return 0;
  if (typeof mode !== 'number') {
    const message = 'mode must be int32 or null/undefined';
    throw errors().codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
  }
  if (mode > -1 && mode < 8) return mode | 0;
  throw errors().codedError(RangeError, 'ERR_OUT_OF_RANGE', 'mode is out of range: >= 0 && <= 7');
}

/**
 * @param {any} id of a user or a group, or -1 for no change
 * @param {string} name
 * @returns {number}
 */
function toId(id, name) {
  validateInteger(id, name, -1, MAX_UINT32);
  return id;
}

/**
 * @param {any} time a Date, or seconds since 1970; a negative number means now
 * @returns {number}
 */
function toSeconds(time) {
  if (typeof time === 'string' && !Number.isNaN(Number(time))) return Number(time);
  if (Number.isFinite(time)) return time < 0 ? Date.now() / 1000 : time;
  if (time instanceof Date) return time.getTime() / 1000;
  throw errors().invalidArgType('time', ['Date', 'Time in seconds'], time);
}

/**
 * @param {any} [length]
 * @returns {number}
 */
function toLength(length = 0) {
  validateInteger(length, 'len');
  return Math.max(length, 0);
}

/**
 * A callback in their place is passed over, as in `fs.writeFileSync(path, data, () => {})`.
 * @param {any} options an object, or a string for its `encoding`
 * @returns {Record<string, any>}
 */
function toOptions(options) {
  if (typeof options === 'string') return { encoding: options };
  if (options === undefined || options === null || typeof options === 'function') return NO_OPTIONS;
  if (typeof options !== 'object') {
    throw errors().invalidArgType('options', ['string', 'Object'], options);
  }
  validateAbortSignal(options.signal, 'options.signal');
  return options;
}

/**
 * @param {unknown} name
 * @param {number} usual what no name means
 */
function toEncoding(name, usual) {
  if (!name) return usual;
  const encoding = findEncoding(name);
  if (encoding !== NONE || name === 'buffer') return encoding;
  throw errors().invalidArgValue('encoding', name, 'is invalid encoding');
}

/**
 * @param {Record<string, any>} options
 * @param {string} name
 * @param {boolean} [usual]
 * @returns {boolean}
 */
function booleanOption(options, name, usual = false) {
  const value = options[name];
  if (value === undefined) return usual;
  validateBoolean(value, `options.${name}`);
  return value;
}

/**
 * Whether the data for a promise form of writeFile is to be iterated.
 * @param {any} data
 */
function isInPieces(data) {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return false;
  return Symbol.asyncIterator in data || Symbol.iterator in data;
}

module.exports = {
  NO_OPTIONS,
  booleanOption,
  errors,
  isInPieces,
  pathToString,
  toChoices,
  toEncoding,
  toFd,
  toFlags,
  toId,
  toLength,
  toMode,
  toOptions,
  toPath,
  toPathOrFd,
  toSeconds,
};
