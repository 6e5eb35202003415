// The `buffer` module: the ways to make a Buffer. Its methods are in prototype.js.
//
// A Buffer is a Uint8Array with a prototype of its own. Unlike Node, we keep no shared pool: every
// new Buffer has its own memory, and that memory is always cleared.
'use strict';

const binding = require('./binding');
const encodings = require('./encodings.js');
const { prototype, validateBytes, settings } = require('./prototype.js');
const { validateArray, validateInteger, validateNumber } = require('../errors/validate.js');

const { MAX_LENGTH } = binding;
const MAX_STRING_LENGTH = 2 ** 29 - 24;

function refusals() {
  return require('./refusals.js');
}

/**
 * The constructor is deprecated, but the methods of Uint8Array make their results with it.
 * @type {any}
 */
const Buffer = function Buffer(
  /** @type {any} */ value,
  /** @type {any} */ encodingOrOffset,
  /** @type {number} */ length,
) {
  if (typeof value !== 'number') return from(value, encodingOrOffset, length);
  if (typeof encodingOrOffset !== 'string') return allocUnsafe(value);
  throw refusals().invalidArgType('string', 'string', value);
};

/** @param {number} size */
function allocUnsafe(size) {
  validateNumber(size, 'size', 0, MAX_LENGTH);
  return binding.allocate(size);
}

/**
 * @param {number} size
 * @param {unknown} [fill]
 * @param {string} [encoding]
 */
function alloc(size, fill, encoding) {
  const buffer = allocUnsafe(size);
  return fill === undefined || size < 1 ? buffer : buffer.fill(fill, 0, buffer.length, encoding);
}

/**
 * @param {ArrayBuffer} memory
 * @param {any} offset
 * @param {any} length
 */
function fromArrayBuffer(memory, offset, length) {
  const start = Math.trunc(offset) || 0;
  const room = memory.byteLength - start;
  if (start < 0 || room < 0) throw refusals().outOfBounds('offset');
  const size = length === undefined ? room : Math.max(Math.trunc(length) || 0, 0);
  if (size > room) throw refusals().outOfBounds('length');
  return binding.view(memory, start, size);
}

/** @param {ArrayLike<number>} list */
function fromList(list) {
  const buffer = binding.allocate(typeof list.length === 'number' ? list.length : 0);
  if (buffer.length > 0) buffer.set(list);
  return buffer;
}

/**
 * @param {any} value
 * @param {any} [encodingOrOffset]
 * @param {number} [length]
 * @returns {any}
 */
function from(value, encodingOrOffset, length) {
  if (typeof value === 'string') {
    if (encodingOrOffset === undefined || encodingOrOffset === 'utf8') return binding.from(value);
    const isNamed = typeof encodingOrOffset === 'string' && encodingOrOffset !== '';
    return binding.from(value, isNamed ? encodings.toEncoding(encodingOrOffset) : encodings.UTF8);
  }
  if (typeof value === 'object' && value !== null) {
    if (value instanceof Uint8Array) return binding.from(value);
    if (value instanceof ArrayBuffer) return fromArrayBuffer(value, encodingOrOffset, length);
    const inner = value.valueOf?.();
    if (inner && inner !== value && (typeof inner === 'string' || typeof inner === 'object')) {
      return from(inner, encodingOrOffset, length);
    }
    if (value.length !== undefined || value.buffer instanceof ArrayBuffer) return fromList(value);
    if (value.type === 'Buffer' && Array.isArray(value.data)) return fromList(value.data);
    const primitive = value[Symbol.toPrimitive]?.('string');
    if (typeof primitive === 'string') return from(primitive, encodingOrOffset);
  }
  const expected = ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'];
  throw refusals().invalidArgType('first argument', expected, value);
}

/**
 * @param {any} view
 * @param {number} [offset] in elements, as is `length`
 * @param {number} [length]
 */
function copyBytesFrom(view, offset = 0, length) {
  if (!ArrayBuffer.isView(view) || view instanceof DataView) {
    throw refusals().invalidArgType('view', 'TypedArray', view);
  }
  validateInteger(offset, 'offset', 0);
  if (length !== undefined) validateInteger(length, 'length', 0);
  const end = length === undefined ? undefined : offset + length;
  return binding.from(/** @type {Uint8Array} */ (view).subarray(offset, end));
}

/**
 * @param {Uint8Array[]} list
 * @param {number} [length]
 */
function concat(list, length) {
  validateArray(list, 'list');
  if (list.length === 0) return binding.allocate(0);
  if (length !== undefined) validateInteger(length, 'length', 0, MAX_LENGTH);
  let total = 0;
  for (let i = 0; i < list.length; i++) {
    if (!(list[i] instanceof Uint8Array)) validateBytes(list[i], `list[${i}]`);
    total += list[i].length;
  }
  const result = allocUnsafe(length ?? total);
  for (let i = 0, offset = 0; i < list.length; i++) {
    offset += binding.copy(list[i], 0, undefined, result, offset);
  }
  return result;
}

/**
 * For hex and base 64 this is an upper bound, which assumes that the string is valid.
 * @param {any} string
 * @param {string} [encoding]
 * @returns {number}
 */
function byteLength(string, encoding) {
  if (typeof string !== 'string') {
    if (ArrayBuffer.isView(string) || string instanceof ArrayBuffer) return string.byteLength;
    throw refusals().invalidArgType('string', ['string', 'Buffer', 'ArrayBuffer'], string);
  }
  switch (encoding ? encodings.findEncoding(encoding) : encodings.UTF8) {
    case encodings.UTF8:
    case encodings.NONE:
      return binding.utf8Length(string);
    case encodings.UTF16LE:
      return string.length * 2;
    case encodings.HEX:
      return string.length >>> 1;
    case encodings.BASE64:
    case encodings.BASE64URL: {
      const padding = string.endsWith('==') ? 2 : Number(string.endsWith('='));
      return Math.floor(((string.length - padding) * 3) / 4);
    }
    default:
      return string.length;
  }
}

Buffer.prototype = prototype;
Object.defineProperty(prototype, 'constructor', {
  value: Buffer,
  writable: true,
  configurable: true,
});
Object.setPrototypeOf(Buffer, Uint8Array);
binding.adoptPrototype(prototype);

// These are enumerable, because packages copy them with for-in.
Object.assign(Buffer, {
  poolSize: 8192,
  from,
  copyBytesFrom,
  /** @param {...number} bytes */
  of: (...bytes) => fromList(bytes),
  alloc,
  allocUnsafe,
  allocUnsafeSlow: allocUnsafe,
  /** @param {unknown} value */
  isBuffer: (value) => value instanceof Buffer,
  /** @type {(first: Uint8Array, second: Uint8Array) => number} */
  compare(first, second) {
    validateBytes(first, 'buf1');
    validateBytes(second, 'buf2');
    return binding.compare(first, second);
  },
  /** @param {unknown} name */
  isEncoding: (name) => typeof name === 'string' && encodings.findEncoding(name) !== encodings.NONE,
  concat,
  byteLength,
});

/** @param {any} input */
function checkedInput(input) {
  if (ArrayBuffer.isView(input) || input instanceof ArrayBuffer) return input;
  throw refusals().invalidArgType('input', ['ArrayBuffer', 'Buffer', 'TypedArray'], input);
}

module.exports = {
  Buffer,
  SlowBuffer: allocUnsafe,
  /** @param {unknown} input */
  isUtf8: (input) => binding.isUtf8(checkedInput(input)),
  /** @param {unknown} input */
  isAscii: (input) => binding.isAscii(checkedInput(input)),
  kMaxLength: MAX_LENGTH,
  kStringMaxLength: MAX_STRING_LENGTH,
  constants: Object.freeze({ MAX_LENGTH, MAX_STRING_LENGTH }),
  get INSPECT_MAX_BYTES() {
    return settings.inspectMaxBytes;
  },
  set INSPECT_MAX_BYTES(value) {
    validateNumber(value, 'INSPECT_MAX_BYTES', 0);
    settings.inspectMaxBytes = value;
  },
  get transcode() {
    return require('./conversions.js').transcode;
  },
  get atob() {
    return require('./conversions.js').atob;
  },
  get btoa() {
    return require('./conversions.js').btoa;
  },
  get Blob() {
    return require('./blob.js').Blob;
  },
  get File() {
    return require('./blob.js').File;
  },
};
