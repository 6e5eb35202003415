// structuredClone: a deep copy of data that keeps cycles and shared parts, but not classes.
'use strict';

const internals = require('../../internals');

/** @typedef {(value: any) => any} Clone */

const ERROR_CLASSES = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];

/** @type {Record<string, any>} */
const VIEW_CLASSES = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/**
 * Rondo's classes that keep their state out of sight say here how an instance is copied.
 * @type {Map<object, (value: any) => any>} by prototype
 */
const copiers = new Map();

/** @param {object} value */
function copyObject(value) {
  for (const [prototype, copy] of copiers) {
    if (Object.prototype.isPrototypeOf.call(prototype, value)) return copy(value);
  }
  return {};
}

/** @param {string} message */
function cloneError(message) {
  return new /** @type {any} */ (globalThis).DOMException(message, 'DataCloneError');
}

/** @param {any} value */
function refusal(value) {
  const isObject = typeof value === 'object';
  return cloneError(
    `${isObject ? `#<${internals.classOf(value)}>` : String(value)} could not be cloned.`,
  );
}

/**
 * @param {object} object
 * @param {string} key
 * @param {unknown} value
 * @param {boolean} enumerable
 */
function define(object, key, value, enumerable) {
  Object.defineProperty(object, key, { value, enumerable, writable: true, configurable: true });
}

/** @param {Error} error */
function copyError(error) {
  const Class = ERROR_CLASSES.find(({ name }) => name === error.name) ?? Error;
  const copy = new Class(Object.hasOwn(error, 'message') ? error.message : undefined);
  define(copy, 'stack', error.stack, false);
  return copy;
}

/**
 * A copy that lacks whatever could lead back to the original.
 * @param {any} value
 * @param {string} kind
 * @param {Clone} clone
 */
function startCopy(value, kind, clone) {
  switch (kind) {
    case 'Object':
      return copyObject(value);
    case 'Array':
      return new Array(value.length);
    case 'Map':
      return new Map();
    case 'Set':
      return new Set();
    case 'Error':
      return copyError(value);
    case 'Date':
      return new Date(Date.prototype.getTime.call(value));
    case 'RegExp':
      return new RegExp(value.source, value.flags);
    case 'Boolean':
      return Object(Boolean.prototype.valueOf.call(value));
    case 'Number':
      return Object(Number.prototype.valueOf.call(value));
    case 'String':
      return Object(String.prototype.valueOf.call(value));
    case 'ArrayBuffer':
      return new Uint8Array(value).slice().buffer;
    case 'DataView':
      return new DataView(clone(value.buffer), value.byteOffset, value.byteLength);
  }
  if (!ArrayBuffer.isView(value)) throw refusal(value);
  const { buffer, byteOffset, length } = /** @type {Uint8Array} */ (value);
  return new VIEW_CLASSES[kind](clone(buffer), byteOffset, length);
}

/**
 * @param {any} copy
 * @param {any} value
 * @param {string} kind
 * @param {Clone} clone
 */
function fillCopy(copy, value, kind, clone) {
  if (kind === 'Object' || kind === 'Array') {
    for (const key of Object.keys(value)) {
      // Assignment is quicker, but an inherited name such as __proto__ would intercept it.
      if (key in copy) define(copy, key, clone(value[key]), true);
      else copy[key] = clone(value[key]);
    }
  } else if (kind === 'Map') {
    for (const [key, item] of Map.prototype.entries.call(value)) copy.set(clone(key), clone(item));
  } else if (kind === 'Set') {
    for (const item of Set.prototype.values.call(value)) copy.add(clone(item));
  } else if (kind === 'Error' && Object.hasOwn(value, 'cause')) {
    define(copy, 'cause', clone(value.cause), false);
  }
}

/**
 * @param {unknown} root
 * @param {{transfer?: Iterable<unknown>}} [options]
 * @param {object[]} [moved] for postMessage: the ports that stand for themselves in the copy
 */
function structuredClone(root, options = undefined, moved = []) {
  if (arguments.length === 0) throw new TypeError('The value argument must be specified');
  const transferred = [...(options?.transfer ?? [])];
  if (transferred.some((value) => internals.classOf(value) !== 'ArrayBuffer')) {
    throw new TypeError('Found invalid object in transferList');
  }
  const copies = new Map(Array.isArray(moved) ? moved.map((port) => [port, port]) : []);

  /** @type {Clone} */
  const clone = (value) => {
    if (typeof value === 'function' || typeof value === 'symbol') throw refusal(value);
    if (typeof value !== 'object' || value === null) return value;
    let copy = copies.get(value);
    if (copy !== undefined) return copy;
    if (value === internals.environment) value = { ...value }; // process.env is no proxy in Node
    if (internals.proxyDetails(value) !== undefined) throw refusal(value);
    const kind = internals.classOf(value);
    copy = startCopy(value, kind, clone);
    copies.set(value, copy);
    fillCopy(copy, value, kind, clone);
    return copy;
  };
  const result = clone(root);
  for (const buffer of transferred) internals.detach(buffer);
  return result;
}

module.exports = { copiers, structuredClone };
