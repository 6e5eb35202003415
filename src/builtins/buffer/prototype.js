// The methods of a Buffer. Each checks its arguments as Node does, and leaves the bytes to C.
// Those that read and write numbers are wholly in numbers.c.
'use strict';

const binding = require('./binding');
const { HEX, UTF8, toEncoding } = require('./encodings.js');
const { validateInteger, validateString } = require('../errors/validate.js');

const { MAX_LENGTH } = binding;
const settings = { inspectMaxBytes: 50 };

function refusals() {
  return require('./refusals.js');
}

/** @type {(value: unknown, name: string) => void} */
function validateBytes(value, name) {
  if (value instanceof Uint8Array) return;
  throw refusals().invalidArgType(name, ['Buffer', 'Uint8Array'], value);
}

/**
 * `copy` converts its offsets, where the other methods demand integers.
 * @param {any} value
 * @param {string} name
 * @param {number} [highest]
 */
function toCopyOffset(value, name, highest = Infinity) {
  const offset = Math.floor(value) || 0;
  if (offset >= 0 && offset <= highest) return offset;
  throw refusals().outOfRange(name, highest < Infinity ? `>= 0 && <= ${highest}` : '>= 0', offset);
}

/**
 * @param {Uint8Array} buffer
 * @param {any} value
 * @param {any} offset
 * @param {string | undefined} encoding
 * @param {boolean} forwards
 * @returns {number}
 */
function search(buffer, value, offset, encoding, forwards) {
  if (typeof offset === 'string') return search(buffer, value, undefined, offset, forwards);
  let start = Math.trunc(offset);
  if (Number.isNaN(start)) start = forwards ? 0 : buffer.length;
  if (start < 0) start += buffer.length;
  if (typeof value !== 'number' && typeof value !== 'string' && !(value instanceof Uint8Array)) {
    throw refusals().invalidArgType('value', ['number', 'string', 'Buffer', 'Uint8Array'], value);
  }
  const encodingNumber = typeof value === 'number' ? UTF8 : toEncoding(encoding);
  return binding.search(buffer, value, encodingNumber, start, forwards);
}

/**
 * @param {Uint8Array} buffer
 * @param {number} width
 */
function swap(buffer, width) {
  if (buffer.length % width !== 0) throw refusals().badSize(width);
  binding.swap(buffer, width);
  return buffer;
}

/** @type {Record<string | symbol, any> & ThisType<Uint8Array & Record<string | symbol, any>>} */
const prototype = {
  /** @type {(encoding?: string, start?: any, end?: any) => string} */
  toString(encoding, start, end) {
    if (start === undefined && end === undefined) return binding.decode(this, toEncoding(encoding));
    return binding.decode(this, toEncoding(encoding), +start, end === undefined ? end : +end);
  },

  toJSON() {
    return { type: 'Buffer', data: Array.prototype.slice.call(this) };
  },

  /** @type {(string: string, offset?: any, length?: any, encoding?: string) => number} */
  write(string, offset, length, encoding) {
    if (typeof offset === 'string' && length === undefined) return this.write(string, 0, offset);
    if (typeof length === 'string') return this.write(string, offset, undefined, length);
    let end;
    if (offset !== undefined) {
      validateInteger(offset, 'offset', 0, this.length);
      if (length !== undefined) {
        validateInteger(length, 'length', 0, this.length);
        end = offset + length;
      }
    }
    if (typeof string !== 'string') {
      throw refusals().codedError(TypeError, 'ERR_INVALID_ARG_TYPE', 'argument must be a string');
    }
    return binding.write(this, string, encoding ? toEncoding(encoding) : UTF8, offset, end);
  },

  /** @type {(value: any, offset?: any, end?: any, encoding?: string) => Uint8Array} */
  fill(value, offset = 0, end = undefined, encoding = undefined) {
    let encodingNumber = UTF8;
    let pattern = ArrayBuffer.isView(value) ? value : 0;
    if (typeof value === 'string') {
      if (typeof offset === 'string') return prototype.fill.call(this, value, 0, undefined, offset);
      if (typeof end === 'string') return prototype.fill.call(this, value, offset, undefined, end);
      validateString(encoding ?? '', 'encoding');
      if (encoding) encodingNumber = toEncoding(encoding);
      pattern = /** @type {any} */ (value || 0);
    } else if (pattern === 0) {
      pattern = Number(value);
    }
    validateInteger(offset, 'offset', 0, MAX_LENGTH);
    if (end !== undefined) validateInteger(end, 'end', 0, this.length);
    if (binding.fill(this, pattern, encodingNumber, offset, end)) return this;
    throw refusals().invalidArgValue('value', value);
  },

  /** @type {(target: Uint8Array, targetStart?: number, start?: number, end?: number) => number} */
  copy(target, targetStart, start, end) {
    if (!ArrayBuffer.isView(target)) validateBytes(target, 'target');
    const to = targetStart === undefined ? 0 : toCopyOffset(targetStart, 'targetStart');
    const first = start === undefined ? 0 : toCopyOffset(start, 'sourceStart', this.byteLength);
    const last = end === undefined ? end : toCopyOffset(end, 'sourceEnd');
    return binding.copy(this, first, last, target, to);
  },

  /** @param {Uint8Array} other */
  equals(other) {
    validateBytes(other, 'otherBuffer');
    return this.length === other.length && binding.compare(this, other) === 0;
  },

  /**
   * @param {Uint8Array} target
   * @param {number} [targetStart]
   * @param {number} [targetEnd]
   * @param {number} [start]
   * @param {number} [end]
   */
  compare(target, targetStart, targetEnd, start, end) {
    validateBytes(target, 'target');
    if (targetStart !== undefined) validateInteger(targetStart, 'targetStart', 0, MAX_LENGTH);
    if (targetEnd !== undefined) validateInteger(targetEnd, 'targetEnd', 0, target.length);
    if (start !== undefined) validateInteger(start, 'sourceStart', 0, MAX_LENGTH);
    if (end !== undefined) validateInteger(end, 'sourceEnd', 0, this.length);
    return binding.compare(this, target, start, end, targetStart, targetEnd);
  },

  /** @type {(value: unknown, offset?: number | string, encoding?: string) => number} */
  indexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, true);
  },

  /** @type {(value: unknown, offset?: number | string, encoding?: string) => number} */
  lastIndexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, false);
  },

  /** @type {(value: unknown, offset?: number | string, encoding?: string) => boolean} */
  includes(value, offset, encoding) {
    return search(this, value, offset, encoding, true) !== -1;
  },

  subarray: binding.subarray,

  swap16() {
    return swap(this, 2);
  },

  swap32() {
    return swap(this, 4);
  },

  swap64() {
    return swap(this, 8);
  },

  /** @type {(depth?: number, options?: object) => string} */
  inspect(depth, options) {
    const shown = Math.min(this.length, settings.inspectMaxBytes);
    const hex = binding.decode(this, HEX, 0, shown);
    const words = [];
    for (let i = 0; i < hex.length; i += 2) words.push(hex.slice(i, i + 2));
    const more = this.length - shown;
    let text = words.join(' ') + (more ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : '');

    const names = options ? require('../util/keys.js').keysBesideIndices(this) : [];
    if (names.length > 0) {
      const { inspect } = require('../util/inspect.js');
      const extras = Object.fromEntries(names.map((name) => [name, this[name]]));
      const listed = inspect(extras, { ...options, breakLength: Infinity, compact: true });
      text += `${text && ', '}${listed.slice('{ '.length, -' }'.length)}`;
    }
    return `<${this.constructor.name} ${text}>`;
  },
};

prototype.slice = prototype.subarray; // a view, where Uint8Array's `slice` is a copy
prototype.toLocaleString = prototype.toString;
prototype[Symbol.for('nodejs.util.inspect.custom')] = prototype.inspect;

// Node does not document utf8Slice, hexWrite and their like, but packages call them.
for (const name of ['ascii', 'base64', 'base64url', 'latin1', 'hex', 'ucs2', 'utf8']) {
  /** @type {(this: Uint8Array, start?: number, end?: number) => string} */
  prototype[`${name}Slice`] = function (start, end) {
    return prototype.toString.call(this, name, start, end);
  };
  /** @type {(this: Uint8Array, string: string, offset?: number, length?: number) => number} */
  prototype[`${name}Write`] = function (string, offset = 0, length = Infinity) {
    if (offset < 0 || offset > this.length) throw refusals().outOfBounds('offset');
    return binding.write(this, string, toEncoding(name), offset, offset + length);
  };
}

// The old names of two properties.
for (const [old, name] of Object.entries({ parent: 'buffer', offset: 'byteOffset' })) {
  Object.defineProperty(prototype, old, {
    get() {
      return ArrayBuffer.isView(this) ? Object(this)[name] : undefined;
    },
    enumerable: true,
  });
}

Object.setPrototypeOf(prototype, Uint8Array.prototype);

module.exports = { prototype, settings, validateBytes };
