// The global `crypto`: the Web Crypto API, without its public-key half.
'use strict';

const { declareInterface } = require('../events/interface.js');
const { findDigest, isBytes } = require('./arguments.js');
const binding = require('./binding');
const random = require('./random.js');
const keys = require('./web_keys.js');

const { DIGESTS } = keys;

const errors = () => require('../errors/errors.js');
const operations = () => require('./web_operations.js');

/** @param {Uint8Array} bytes */
const toArrayBuffer = (bytes) => new Uint8Array(bytes).buffer;

/**
 * HMAC and AES are quick enough for the loop thread. But as in Node, the loop turns first.
 * @type {<Result>(result: Result) => Promise<Result>}
 */
const later = (result) => new Promise((resolve) => setImmediate(resolve, result));

class SubtleCrypto {
  constructor() {
    throw errors().illegalConstructor();
  }

  /** @type {(algorithm: any, data: any) => Promise<ArrayBuffer>} */
  async digest(algorithm, data) {
    if (data === undefined) throw errors().missingArgs('algorithm', 'data');
    if (!isBytes(data)) throw errors().invalidArgType('data', ['ArrayBuffer', 'TypedArray'], data);
    const found = findDigest(keys.nameOf(algorithm, DIGESTS));
    const result = new ArrayBuffer(found.size);
    return new Promise((resolve, reject) => {
      binding.digest(result, (error) => (error ? reject(error) : resolve(result)), [data], found);
    });
  }

  /** @type {(algorithm: any, extractable: boolean, usages: string[]) => Promise<object>} */
  async generateKey(algorithm, extractable, usages) {
    const bytes = random.randomBytes(keys.lengthFor(algorithm) / 8);
    return later(keys.createKey(bytes, algorithm, extractable, usages));
  }

  /** @type {(format: any, data: any, algorithm: any, open: any, usages: any) => Promise<any>} */
  async importKey(format, data, algorithm, extractable, usages) {
    return keys.importKey(format, data, algorithm, extractable, usages);
  }

  /** @type {(format: string, key: any) => Promise<object>} */
  async exportKey(format, key) {
    return keys.exportKey(format, key);
  }

  /** @type {(algorithm: any, key: any, data: any) => Promise<ArrayBuffer>} */
  async sign(algorithm, key, data) {
    return later(toArrayBuffer(operations().sign(algorithm, key, data, 'sign')));
  }

  /** @type {(algorithm: any, key: any, signature: any, data: any) => Promise<boolean>} */
  async verify(algorithm, key, signature, data) {
    return later(operations().verify(algorithm, key, signature, data));
  }

  /** @type {(algorithm: any, key: any, data: any) => Promise<ArrayBuffer>} */
  async encrypt(algorithm, key, data) {
    return later(toArrayBuffer(operations().cipher(algorithm, key, data, 'encrypt')));
  }

  /** @type {(algorithm: any, key: any, data: any) => Promise<ArrayBuffer>} */
  async decrypt(algorithm, key, data) {
    return later(toArrayBuffer(operations().cipher(algorithm, key, data, 'decrypt')));
  }

  /** @type {(algorithm: any, key: any, length: number) => Promise<ArrayBuffer>} */
  async deriveBits(algorithm, key, length) {
    return toArrayBuffer(await operations().derive(algorithm, key, length, 'deriveBits'));
  }

  /** @type {(algorithm: any, key: any, wanted: any, open: any, usages: any) => Promise<any>} */
  async deriveKey(algorithm, key, wanted, extractable, usages) {
    const bytes = await operations().derive(algorithm, key, keys.lengthFor(wanted), 'deriveKey');
    return keys.createKey(bytes, wanted, extractable, usages);
  }
}

for (const name of ['wrapKey', 'unwrapKey']) {
  /** @type {any} */ (SubtleCrypto.prototype)[name] = async () => {
    throw keys.exception('NotSupportedError', `Rondo does not have crypto.subtle.${name}`);
  };
}

const subtle = Object.create(SubtleCrypto.prototype);

class Crypto {
  constructor() {
    throw errors().illegalConstructor();
  }

  get subtle() {
    return subtle;
  }

  /** @param {unknown} array */
  getRandomValues(array) {
    if (array === undefined) throw errors().missingArgs('array');
    return random.getRandomValues(array);
  }

  randomUUID() {
    return random.randomUUID();
  }
}

declareInterface(SubtleCrypto);
declareInterface(Crypto);

module.exports = { Crypto, SubtleCrypto, subtle, webcrypto: Object.create(Crypto.prototype) };
