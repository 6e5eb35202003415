// The parts of Node-API that read best as JavaScript. env.c calls them by name.
'use strict';

const { set, deleteProperty, defineProperty, getOwnPropertyDescriptor, ownKeys, apply } = Reflect;
const { getPrototypeOf, freeze, seal } = Object;
const { getTime } = Date.prototype;
const classes = { Date, Error, RangeError, SyntaxError, TypeError };

// The bits of napi_property_attributes and of napi_key_filter.
const WRITABLE = 1;
const ENUMERABLE = 2;
const CONFIGURABLE = 4;
const SKIP_STRINGS = 8;
const SKIP_SYMBOLS = 16;

/**
 * @param {object} object
 * @param {string | symbol} key
 * @param {any} value
 * @param {(() => unknown) | undefined} get
 * @param {((value: unknown) => void) | undefined} set
 * @param {number} attributes
 * @param {boolean} isMethodOfClass which alone is named after its key
 */
function define(object, key, value, get, set, attributes, isMethodOfClass) {
  if (isMethodOfClass && typeof key === 'string') defineProperty(value, 'name', { value: key });
  const enumerable = Boolean(attributes & ENUMERABLE);
  const configurable = Boolean(attributes & CONFIGURABLE);
  const writable = Boolean(attributes & WRITABLE);
  return defineProperty(
    object,
    key,
    get || set
      ? { get, set, enumerable, configurable }
      : { value, writable, enumerable, configurable },
  );
}

/** @type {(object: object, key: string | symbol, filter: number) => boolean} */
function passes(object, key, filter) {
  if (filter & (typeof key === 'symbol' ? SKIP_SYMBOLS : SKIP_STRINGS)) return false;
  const property = getOwnPropertyDescriptor(object, key);
  if (!property) return false;
  if (filter & WRITABLE && property.writable === false) return false;
  if (filter & ENUMERABLE && !property.enumerable) return false;
  return !(filter & CONFIGURABLE) || property.configurable;
}

/** @param {string | symbol} key */
function asNumberIfIndex(key) {
  const index = typeof key === 'string' ? Number(key) >>> 0 : -1;
  return String(index) === key && index < 2 ** 32 - 1 ? index : key;
}

/**
 * A key that the filter leaves out still hides the same key of a prototype.
 * @type {(object: object, filter: number, isOwnOnly: boolean, keepsNumbers: boolean) => unknown[]}
 */
function listKeys(object, filter, isOwnOnly, keepsNumbers) {
  const keys = [];
  const seen = new Set();
  for (let holder = object; holder; holder = isOwnOnly ? null : getPrototypeOf(holder)) {
    for (const key of ownKeys(holder)) {
      if (!seen.has(key) && passes(holder, key, filter)) keys.push(key);
      seen.add(key);
    }
  }
  return keepsNumbers ? keys.map(asNumberIfIndex) : keys;
}

/** @type {(type: 'Error', message: string, code?: string) => Error} */
function makeError(type, message, code) {
  const error = new classes[type](message);
  if (code !== undefined) set(error, 'code', code);
  return error;
}

/** @param {any} error that the callback of a thread-safe function left pending */
function warnOfLostException(error) {
  const message = 'Uncaught N-API callback exception detected';
  const detail = require('../util/inspect.js').inspect(error);
  process.emitWarning(message, { type: 'DeprecationWarning', code: 'DEP0168', detail });
}

module.exports = {
  // Sloppy, as no function of this file can be; and far quicker than Reflect.set.
  set: new Function('object', 'key', 'value', 'object[key] = value'),
  deleteProperty,
  define,
  getPrototypeOf,
  freeze,
  seal,
  listKeys,
  makeError,
  warnOfLostException,
  /** @type {(value: unknown, constructor: Function) => boolean} */
  instanceOf: (value, constructor) => value instanceof constructor,
  /** @param {number} time */
  makeDate: (time) => new classes.Date(time),
  /** @param {Date} date */
  readDate: (date) => apply(getTime, date, []),
  makeSymbol: Symbol,
  findSymbol: Symbol.for,
  /** @param {ArrayBuffer} bytes */
  makeBuffer: (bytes) => require('../buffer/buffer.js').Buffer.from(bytes),
};
