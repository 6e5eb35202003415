// Makers of the errors that Node's modules throw. Scripts tell these apart by `code`.
//
// Each function returns an error for its caller to throw. A code that only one module uses belongs
// in that module, made with codedError. Every module loads this one, so it loads nothing itself
// until a message needs it.
'use strict';

const MAX_QUOTED_STRING = 28;
const MAX_SHOWN_VALUE = 128;
const TYPEOF_NAMES = ['string', 'function', 'number', 'object', 'boolean', 'bigint', 'symbol'];

/** @typedef {Error & {code: string, [detail: string]: any}} CodedError */

/**
 * @param {unknown} value
 * @param {object} [options]
 * @returns {string}
 */
function inspect(value, options) {
  return require('../util/inspect.js').inspect(value, options);
}

/** @this {CodedError} */
function toStringWithCode() {
  return `${this.name} [${this.code}]: ${this.message}`;
}

/**
 * An error whose stack opens like "TypeError [ERR_INVALID_URL]: Invalid URL".
 * @param {new (message: string) => Error} Class
 * @param {string} code
 * @param {string} message
 * @param {object} [details] more properties for the error
 * @returns {CodedError}
 */
function codedError(Class, code, message, details) {
  const error = /** @type {CodedError} */ (new Class(message));
  error.stack = String(error.stack).replace(error.name, `${error.name} [${code}]`);
  Object.defineProperty(error, 'toString', {
    value: toStringWithCode,
    writable: true,
    configurable: true,
  });
  error.code = code;
  return Object.assign(error, details);
}

/**
 * "a", "a or b", "a, b, or c".
 * @param {string[]} words
 * @param {string} conjunction
 */
function listWords(words, conjunction) {
  if (words.length < 3) return words.join(` ${conjunction} `);
  return `${words.slice(0, -1).join(', ')}, ${conjunction} ${words[words.length - 1]}`;
}

/**
 * What a value is, for the end of a message: "type number (5)", "an instance of Array".
 * @param {any} value
 */
function describeType(value) {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const name = value.constructor?.name;
    return name === undefined ? inspect(value, { depth: -1 }) : `an instance of ${name}`;
  }
  if (typeof value !== 'string') return `type ${typeof value} (${inspect(value)})`;
  const text = value.length > MAX_QUOTED_STRING ? `${value.slice(0, 25)}...` : value;
  return `type string (${text.includes("'") ? JSON.stringify(text) : `'${text}'`})`;
}

/**
 * "of type string or an instance of Buffer or URL".
 * @param {string[]} expected
 */
function describeExpected(expected) {
  let types = expected
    .map((word) => (word === 'Object' || word === 'Function' ? word.toLowerCase() : word))
    .filter((word) => TYPEOF_NAMES.includes(word));
  const rest = expected.filter((word) => !types.includes(word.toLowerCase()));
  const classes = rest.filter((word) => /^[A-Z][A-Za-z0-9]*$/.test(word));
  const phrases = rest.filter((word) => !classes.includes(word));
  if (classes.length > 0 && types.includes('object')) {
    types = types.filter((word) => word !== 'object');
    classes.push('Object');
  }

  const parts = [];
  if (types.length > 0) {
    parts.push(`${types.length > 1 ? 'one ' : ''}of type ${listWords(types, 'or')}`);
  }
  if (classes.length > 0) parts.push(`an instance of ${listWords(classes, 'or')}`);
  if (phrases.length > 1) parts.push(`one of ${listWords(phrases, 'or')}`);
  else if (phrases.length > 0) parts.push(`${/[A-Z]/.test(phrases[0]) ? 'an ' : ''}${phrases[0]}`);
  return parts.join(' or ');
}

/** @param {string} name such as "path" or "options.encoding" */
function roleOf(name) {
  return name.includes('.') ? 'property' : 'argument';
}

/**
 * @param {string} name of the argument; one that ends in " argument" is used as it stands
 * @param {string | string[]} expected names that `typeof` gives, and names of classes
 * @param {unknown} actual
 */
function invalidArgType(name, expected, actual) {
  const subject = name.endsWith(' argument') ? name : `"${name}" ${roleOf(name)}`;
  const wanted = describeExpected(Array.isArray(expected) ? expected : [expected]);
  const message = `The ${subject} must be ${wanted}. Received ${describeType(actual)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} [reason] continues "The argument 'name' ..."
 * @param {new (message: string) => Error} [Class]
 */
function invalidArgValue(name, value, reason = 'is invalid', Class = TypeError) {
  let shown = inspect(value);
  if (shown.length > MAX_SHOWN_VALUE) shown = `${shown.slice(0, MAX_SHOWN_VALUE)}...`;
  const message = `The ${roleOf(name)} '${name}' ${reason}. Received ${shown}`;
  return codedError(Class, 'ERR_INVALID_ARG_VALUE', message);
}

/**
 * @param {string} name
 * @param {string} range continues "It must be ...", such as ">= 0 && <= 255"
 * @param {unknown} value
 */
function outOfRange(name, range, value) {
  const numericSeparator = Number.isInteger(value) && Math.abs(Number(value)) > 2 ** 32;
  const shown = inspect(value, { numericSeparator });
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${shown}`;
  return codedError(RangeError, 'ERR_OUT_OF_RANGE', message);
}

/** @param {...string} names */
function missingArgs(...names) {
  const quoted = names.map((name) => `"${name}"`);
  const noun = names.length > 1 ? 'arguments' : 'argument';
  const message = `The ${listWords(quoted, 'and')} ${noun} must be specified`;
  return codedError(TypeError, 'ERR_MISSING_ARGS', message);
}

/** @param {string} className */
function invalidThis(className) {
  return codedError(TypeError, 'ERR_INVALID_THIS', `Value of "this" must be of type ${className}`);
}

function illegalConstructor() {
  return codedError(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
}

/** What an operation fails with when its AbortSignal fires; `cause` is the signal's reason. */
class AbortError extends Error {
  /**
   * @param {string} [message]
   * @param {{cause?: unknown}} [options]
   */
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
    this.stack = String(this.stack).replace(/^Error/, this.name);
  }
}

/** @param {{reason?: unknown}} signal */
function abortError(signal) {
  return new AbortError(undefined, { cause: signal.reason });
}

/**
 * A failed call on files: "ENOENT: no such file or directory, rename '/a' -> '/b'".
 * @param {number} errno negative, as in base/error.h
 * @param {string} syscall
 * @param {{path?: string, dest?: string}} [details]
 * @returns {CodedError}
 */
function systemError(errno, syscall, { path, dest } = {}) {
  const { errorName, errorMessage } = require('./binding');
  const code = errorName(errno);
  let message = `${code}: ${errorMessage(errno)}, ${syscall}`;
  if (path !== undefined) message += ` '${path}'`;
  if (dest !== undefined) message += ` -> '${dest}'`;
  return Object.assign(
    new Error(message),
    { errno, code, syscall },
    path !== undefined && { path },
    dest !== undefined && { dest },
  );
}

/**
 * A failed call on a socket or a process: "connect ECONNREFUSED 127.0.0.1:1", "kill ESRCH".
 * @param {number} errno negative, as in base/error.h
 * @param {string} syscall
 * @param {{address?: string, port?: number}} [details]
 * @returns {CodedError}
 */
function shortSystemError(errno, syscall, { address, port } = {}) {
  const code = require('./binding').errorName(errno);
  let message = `${syscall} ${code}`;
  if (address !== undefined) message += port ? ` ${address}:${port}` : ` ${address}`;
  return Object.assign(
    new Error(message),
    { errno, code, syscall },
    address !== undefined && { address },
    port && { port },
  );
}

module.exports = {
  AbortError,
  abortError,
  codedError,
  describeType,
  illegalConstructor,
  invalidArgType,
  invalidArgValue,
  invalidThis,
  missingArgs,
  outOfRange,
  shortSystemError,
  systemError,
};
