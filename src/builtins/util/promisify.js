// From Node's callbacks to promises, and back.
'use strict';

const { validateFunction } = require('../errors/validate.js');

const CUSTOM = Symbol.for('nodejs.util.promisify.custom');

/**
 * On a function whose callback gets several values, as fs.read's does, this lists names for them.
 * The promise then gives an object.
 */
const RESULT_NAMES = Symbol('customPromisifyArgs');

/**
 * Promisifying this function again gives the same one.
 * @param {Function} promised
 */
function markAsPromised(promised) {
  return Object.defineProperty(promised, CUSTOM, { value: promised, configurable: true });
}

/**
 * @param {any} original takes a callback for (error, value) last
 * @returns {Function}
 */
function promisify(original) {
  validateFunction(original, 'original');
  if (original[CUSTOM]) {
    validateFunction(original[CUSTOM], 'util.promisify.custom');
    return markAsPromised(original[CUSTOM]);
  }

  /** @type {string[] | undefined} */
  const names = original[RESULT_NAMES];

  /** @type {(this: unknown, ...values: unknown[]) => Promise<unknown>} */
  function promised(...values) {
    return new Promise((resolve, reject) => {
      values.push((/** @type {unknown} */ error, /** @type {any[]} */ ...results) => {
        if (error) reject(error);
        else if (!names || results.length < 2) resolve(results[0]);
        else resolve(Object.fromEntries(names.map((name, i) => [name, results[i]])));
      });
      original.apply(this, values);
    });
  }

  Object.setPrototypeOf(promised, Object.getPrototypeOf(original));
  return Object.defineProperties(
    markAsPromised(promised),
    Object.getOwnPropertyDescriptors(original),
  );
}

promisify.custom = CUSTOM;

/**
 * A callback would take a falsy error for success.
 * @param {unknown} reason
 */
function asError(reason) {
  if (reason) return reason;
  const { codedError } = require('../errors/errors.js');
  const message = 'Promise was rejected with falsy value';
  return codedError(Error, 'ERR_FALSY_VALUE_REJECTION', message, { reason });
}

/**
 * @param {(...values: any[]) => Promise<unknown>} original
 * @returns {Function}
 */
function callbackify(original) {
  validateFunction(original, 'original');

  /** @type {(this: unknown, ...values: any[]) => void} */
  function callbackified(...values) {
    const callback = values.pop();
    validateFunction(callback, 'last argument');
    // From a tick, what the callback throws is an exception and not a rejection.
    original.apply(this, values).then(
      (/** @type {unknown} */ value) => process.nextTick(callback.bind(this), null, value),
      (/** @type {unknown} */ reason) => process.nextTick(callback.bind(this), asError(reason)),
    );
  }

  return Object.defineProperties(callbackified, {
    ...Object.getOwnPropertyDescriptors(original),
    length: { value: original.length + 1 },
    name: { value: `${original.name}Callbackified` },
  });
}

module.exports = { RESULT_NAMES, callbackify, promisify };
