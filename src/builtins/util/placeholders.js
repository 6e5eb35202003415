// The text of the values that format.c does not write by itself.
'use strict';

const internals = require('../../engine/internals');
const { defaults, inspect } = require('./inspect.js');
const { isStandardPrototype } = require('./inspect/names.js');
const { numberText } = require('./inspect/primitives.js');

/** @typedef {Partial<import('./inspect.js').Options> | undefined} Options */

/**
 * Whether a script has said how this object turns into a string.
 * @param {any} object
 * @returns {boolean}
 */
function hasOwnConversion(object) {
  const proxy = internals.proxyDetails(object);
  if (proxy) return proxy[0] !== null && hasOwnConversion(proxy[0]);
  for (let holder = object; holder !== null; holder = Object.getPrototypeOf(holder)) {
    for (const key of [Symbol.toPrimitive, 'toString']) {
      if (Object.hasOwn(holder, key) && typeof object[key] === 'function') {
        return holder === object || !isStandardPrototype(holder);
      }
    }
  }
  return false;
}

/** @type {(number: number, options: Options) => string} */
function formatNumber(number, options) {
  return numberText(number, options?.numericSeparator ?? defaults.numericSeparator);
}

/**
 * @param {(value: any) => number} toNumber
 * @returns {(value: unknown, options: Options) => string}
 */
function numeric(toNumber) {
  return (value, options) =>
    formatNumber(typeof value === 'symbol' ? NaN : toNumber(value), options);
}

/**
 * What each letter after a percent sign does with its argument.
 * @type {Record<string, (value: any, options: Options) => string>}
 */
const conversions = {
  s(value, options) {
    if (typeof value === 'number') return formatNumber(value, options);
    if (typeof value !== 'object' || value === null || hasOwnConversion(value))
      return String(value);
    return inspect(value, { ...options, depth: 0, colors: false, compact: 3 });
  },
  d: numeric(Number),
  i: numeric(parseInt),
  f: numeric(parseFloat),
  j(value) {
    try {
      return `${JSON.stringify(value)}`;
    } catch (error) {
      if (error instanceof TypeError && /circular|cyclic/.test(error.message)) return '[Circular]';
      throw error;
    }
  },
  o: (value, options) =>
    inspect(value, { ...options, showHidden: true, showProxy: true, depth: 4 }),
  O: (value, options) => inspect(value, options),
  c: () => '',
};

/**
 * @param {string} letter of the placeholder, or empty if the value has none
 * @param {unknown} value
 * @param {Options} options
 * @param {boolean} hasColors stands for the options
 */
function convert(letter, value, options, hasColors) {
  return conversions[letter || 'O'](value, hasColors ? { colors: true } : options);
}

module.exports = { convert };
