// CryptoKey, for secret keys: what each algorithm's keys may be, and what they may be used for.
'use strict';

const { Buffer } = require('../buffer/buffer.js');
const { declareInterface } = require('../events/interface.js');
const { isBytes } = require('./arguments.js');
const { createSecretKey } = require('./keys.js');

const DIGESTS = ['SHA-1', 'SHA-256', 'SHA-384', 'SHA-512'];
const AES_LENGTHS = [128, 192, 256];

/** @type {Record<string, string[]>} */
const USAGES = {
  'AES-CBC': ['encrypt', 'decrypt', 'wrapKey', 'unwrapKey'],
  'AES-GCM': ['encrypt', 'decrypt', 'wrapKey', 'unwrapKey'],
  HKDF: ['deriveBits', 'deriveKey'],
  HMAC: ['sign', 'verify'],
  PBKDF2: ['deriveBits', 'deriveKey'],
};

/** @type {WeakMap<object, any>} of each key: secret, algorithm, extractable and usages */
const states = new WeakMap();

const errors = () => require('../errors/errors.js');

/** @type {(name: string, message: string) => Error} */
function exception(name, message) {
  return new (require('../events/dom_exception.js').DOMException)(message, name);
}

/** @type {(algorithm: any, known: string[]) => string} */
function nameOf(algorithm, known) {
  const name = String(algorithm?.name ?? algorithm).toUpperCase();
  if (known.includes(name)) return name;
  const isLacked = /^(RSA|EC|ED\d|X\d|AES-(CTR|KW))/.test(name);
  const message = isLacked ? `Rondo does not have ${name}` : 'Unrecognized algorithm name';
  throw exception('NotSupportedError', message);
}

/**
 * A copy, which the script cannot change while the work goes on.
 * @type {(source: any, name: string) => Buffer}
 */
function bytesOf(source, name) {
  if (!isBytes(source)) throw errors().invalidArgType(name, ['ArrayBuffer', 'TypedArray'], source);
  return createSecretKey(source).export();
}

/** @param {any} key */
function stateOf(key) {
  const state = states.get(key);
  if (!state) throw errors().invalidArgType('key', 'CryptoKey', key);
  return state;
}

class CryptoKey {
  constructor() {
    throw errors().illegalConstructor();
  }

  get type() {
    return stateOf(this).secret.type;
  }

  get extractable() {
    return stateOf(this).extractable;
  }

  get algorithm() {
    const { algorithm } = stateOf(this);
    return { ...algorithm, ...(algorithm.hash && { hash: { ...algorithm.hash } }) };
  }

  get usages() {
    return [...stateOf(this).usages];
  }

  /** @type {(depth: number, options: object, inspect: Function) => string} */
  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    const { type, extractable, algorithm, usages } = this;
    const shown = { type, extractable, algorithm, usages };
    return `CryptoKey ${inspect(shown, { ...options, depth: depth - 1 })}`;
  }
}

declareInterface(CryptoKey);

/**
 * How many bits a new key for this algorithm has.
 * @param {any} algorithm
 * @returns {number}
 */
function lengthFor(algorithm) {
  const { length } = algorithm;
  if (nameOf(algorithm, ['AES-CBC', 'AES-GCM', 'HMAC']) === 'HMAC') {
    return length ?? (['SHA-1', 'SHA-256'].includes(nameOf(algorithm.hash, DIGESTS)) ? 512 : 1024);
  }
  if (AES_LENGTHS.includes(length)) return length;
  throw exception('OperationError', 'AES key length must be 128, 192, or 256 bits');
}

/** @type {(given: any, length: number) => any} */
function describe(given, length) {
  const name = nameOf(given, Object.keys(USAGES));
  if (name === 'HKDF' || name === 'PBKDF2') return { name };
  const fits = name === 'HMAC' ? (given.length ?? length) === length : AES_LENGTHS.includes(length);
  if (!fits || length === 0) throw exception('DataError', 'Invalid key length');
  if (name === 'HMAC') return { name, hash: { name: nameOf(given.hash, DIGESTS) }, length };
  return { name, length };
}

/** @type {(bytes: Buffer, algorithm: any, extractable: unknown, usages: string[]) => CryptoKey} */
function createKey(bytes, given, extractable, [...usages]) {
  const algorithm = describe(given, bytes.length * 8);
  if (usages.length === 0 || usages.some((usage) => !USAGES[algorithm.name].includes(usage))) {
    throw exception('SyntaxError', `Unsupported key usage for a ${algorithm.name} key`);
  }
  if (extractable && !algorithm.length) {
    throw exception('SyntaxError', `${algorithm.name} keys are not extractable`);
  }
  const key = Object.create(CryptoKey.prototype);
  const secret = createSecretKey(bytes);
  states.set(key, { secret, algorithm, extractable: Boolean(extractable), usages });
  return key;
}

/**
 * The key's state, if it was made for this.
 * @type {(key: CryptoKey, name: string, usage: string) => any}
 */
function useKey(key, name, usage) {
  const state = stateOf(key);
  if (state.algorithm.name === name && state.usages.includes(usage)) return state;
  throw exception('InvalidAccessError', `Unable to use this key to ${usage}`);
}

/** @param {string} format */
function checkFormat(format) {
  if (format === 'raw' || format === 'jwk') return;
  throw exception('NotSupportedError', `Rondo has the formats raw and jwk, and not ${format}`);
}

/** @type {(format: string, data: any, algorithm: any, extractable: any, usages: any) => any} */
function importKey(format, data, algorithm, extractable, usages) {
  checkFormat(format);
  if (format === 'raw') return createKey(bytesOf(data, 'keyData'), algorithm, extractable, usages);
  if (data.kty !== 'oct') throw exception('DataError', 'Invalid JWK "kty" Parameter');
  const key = createKey(Buffer.from(data.k, 'base64url'), algorithm, extractable, usages);
  const name = jwkNameOf(key.algorithm);
  const isAllowed = key.usages.every((usage) => data.key_ops?.includes(usage) ?? true);
  if (isAllowed && !(extractable && data.ext === false) && (data.alg ?? name) === name) return key;
  throw exception('DataError', 'The JWK does not allow this use');
}

/** @param {any} algorithm */
function jwkNameOf({ name, hash, length }) {
  return hash ? `HS${hash.name.slice('SHA-'.length)}` : `A${length}${name.slice('AES-'.length)}`;
}

/** @type {(format: string, key: CryptoKey) => any} */
function exportKey(format, key) {
  checkFormat(format);
  const { secret, algorithm, extractable, usages } = stateOf(key);
  if (!extractable) throw exception('InvalidAccessException', 'key is not extractable');
  if (format === 'raw') return new Uint8Array(secret.export()).buffer;
  return {
    key_ops: [...usages],
    ext: true,
    ...secret.export({ format }),
    alg: jwkNameOf(algorithm),
  };
}

module.exports = {
  CryptoKey,
  DIGESTS,
  bytesOf,
  createKey,
  exception,
  exportKey,
  importKey,
  lengthFor,
  nameOf,
  stateOf,
  useKey,
};
