// The arguments that crypto's functions have in common: bytes, keys and the names of digests.
'use strict';

const { Buffer } = require('../buffer/buffer.js');
const { HEX, NONE, UTF8, findEncoding } = require('../buffer/encodings.js');
const { kindOf } = require('../util/kind.js');
const binding = require('./binding');

const VIEW_TYPES = ['Buffer', 'TypedArray', 'DataView'];
const BYTE_TYPES = ['ArrayBuffer', ...VIEW_TYPES];
const KEY_TYPES = [...BYTE_TYPES, 'KeyObject', 'CryptoKey'];
const MAX_INT32 = 2 ** 31 - 1;

const errors = () => require('../errors/errors.js');

/** @param {unknown} value */
function isBytes(value) {
  return ArrayBuffer.isView(value) || kindOf(value) === 'ArrayBuffer';
}

/** @type {(value: any, name: string, encoding?: string, types?: string[]) => any} */
function toBytes(value, name, encoding, types = BYTE_TYPES) {
  if (isBytes(value)) return value;
  if (typeof value !== 'string') throw errors().invalidArgType(name, ['string', ...types], value);
  return Buffer.from(value, encoding === 'buffer' ? undefined : encoding);
}

/** @type {(key: any, encoding?: string) => any} */
function toKeyBytes(key, encoding) {
  if (typeof key === 'string' && encoding === undefined) return key;
  if (key?.[Symbol.toStringTag] === 'CryptoKey') key = require('./keys.js').KeyObject.from(key);
  return binding.bytesOfKey(key) ?? toBytes(key, 'key', encoding, KEY_TYPES);
}

/**
 * Checks the arguments of an `update`, and returns the encoding as the binding knows it.
 * @type {(data: unknown, encoding: unknown, name?: string) => number}
 */
function checkData(data, encoding, name = 'data') {
  if (typeof data !== 'string') {
    if (ArrayBuffer.isView(data)) return UTF8;
    throw errors().invalidArgType(name, ['string', ...VIEW_TYPES], data);
  }
  const found = encoding === undefined ? UTF8 : findEncoding(encoding);
  if (found === HEX && data.length % 2 !== 0) {
    const reason = `is invalid for data of length ${data.length}`;
    throw errors().invalidArgValue('encoding', encoding, reason);
  }
  return found === NONE ? UTF8 : found;
}

/** @type {Map<string, import('./binding').Algorithm>} */
const digests = new Map();

/** @param {string} name */
function findDigest(name) {
  let algorithm = digests.get(name);
  if (algorithm !== undefined || !/^[\w./-]+$/.test(name)) return algorithm;
  algorithm = binding.findDigest(name);
  if (algorithm !== undefined) digests.set(name, algorithm);
  return algorithm;
}

/**
 * A digest that a key can be mixed into.
 * @param {string} name
 */
function toKeyedDigest(name) {
  const algorithm = findDigest(name);
  if (algorithm !== undefined && !algorithm.hasAnyLength) return algorithm;
  throw errors().codedError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', `Invalid digest: ${name}`);
}

module.exports = {
  BYTE_TYPES,
  MAX_INT32,
  checkData,
  findDigest,
  isBytes,
  toBytes,
  toKeyBytes,
  toKeyedDigest,
};
