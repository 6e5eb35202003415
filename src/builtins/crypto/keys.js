// KeyObject: a secret key, whose bytes come out only through export().
'use strict';

const { Buffer } = require('../buffer/buffer.js');
const validate = require('../errors/validate.js');
const { COMPARED } = require('../events/interface.js');
const { BYTE_TYPES, MAX_INT32, isBytes } = require('./arguments.js');
const binding = require('./binding');
const { randomBytes } = require('./random.js');

const errors = () => require('../errors/errors.js');

/** @param {unknown} key */
function bytesOf(key) {
  const bytes = binding.bytesOfKey(key);
  if (bytes === undefined) throw errors().invalidThis('KeyObject');
  return bytes;
}

/** @param {any} source any ArrayBuffer or view */
function copyOf(source) {
  const copy = Buffer.alloc(source.byteLength);
  copy.set(new Uint8Array(source.buffer ?? source, source.byteOffset ?? 0, source.byteLength));
  return copy;
}

class KeyObject {
  constructor() {
    throw errors().illegalConstructor();
  }

  /**
   * @param {unknown} key a CryptoKey
   * @returns {KeyObject}
   */
  static from(key) {
    return require('./web_keys.js').stateOf(key).secret;
  }

  /** @param {unknown} other */
  equals(other) {
    const theirs = binding.bytesOfKey(other);
    if (theirs === undefined) throw errors().invalidArgType('otherKeyObject', 'KeyObject', other);
    return binding.equalInConstantTime(bytesOf(this), theirs);
  }
}

Object.defineProperty(KeyObject.prototype, Symbol.toStringTag, { value: 'KeyObject' });
Object.defineProperty(KeyObject.prototype, COMPARED, { value: bytesOf });

class SecretKeyObject extends KeyObject {
  get type() {
    return 'secret';
  }

  get symmetricKeySize() {
    return bytesOf(this).length;
  }

  /** @param {any} [options] */
  export(options = {}) {
    validate.validateObject(options, 'options');
    validate.validateOneOf(options.format, 'options.format', [undefined, 'buffer', 'jwk']);
    const bytes = bytesOf(this);
    return options.format === 'jwk'
      ? { kty: 'oct', k: bytes.toString('base64url') }
      : copyOf(bytes);
  }
}

/** @type {(key: any, encoding?: string) => SecretKeyObject} */
function createSecretKey(key, encoding) {
  const source = typeof key === 'string' ? Buffer.from(key, encoding) : key;
  if (!isBytes(source)) throw errors().invalidArgType('key', BYTE_TYPES, key);
  return binding.createKey(SecretKeyObject.prototype, copyOf(source));
}

/** @type {(type: string, options: any) => number} */
function sizeOfKey(type, options) {
  validate.validateString(type, 'type');
  validate.validateObject(options, 'options');
  const { length } = options;
  if (type === 'hmac') validate.validateInteger(length, 'options.length', 8, MAX_INT32);
  else if (type === 'aes') validate.validateOneOf(length, 'options.length', [128, 192, 256]);
  else throw errors().invalidArgValue('type', type, 'must be a supported key type');
  return Math.floor(length / 8);
}

/** @type {(type: string, options: any) => SecretKeyObject} */
function generateKeySync(type, options) {
  return createSecretKey(randomBytes(sizeOfKey(type, options)));
}

/** @type {(type: string, options: any, callback: Function) => void} */
function generateKey(type, options, callback) {
  validate.validateFunction(callback, 'callback');
  randomBytes(sizeOfKey(type, options), (/** @type {Error} */ error, /** @type {any} */ bytes) =>
    error ? callback(error) : callback(null, createSecretKey(bytes)),
  );
}

module.exports = { KeyObject, createSecretKey, generateKey, generateKeySync };
