// The errors of Buffer's methods, apart because most scripts never meet one.
'use strict';

const errors = require('../errors/errors.js');

const { codedError, invalidArgType, outOfRange } = errors;

/** @param {string} [name] */
function outOfBounds(name) {
  const message = name
    ? `"${name}" is outside of buffer bounds`
    : 'Attempt to access memory outside buffer bounds';
  return codedError(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', message);
}

/**
 * @param {string} name
 * @returns {(value: unknown, lowest: number, highest: number) => Error}
 */
function badInteger(name) {
  return (value, lowest, highest) => {
    if (typeof value !== 'number') return invalidArgType(name, 'number', value);
    if (Math.floor(value) !== value) return outOfRange(name, 'an integer', value);
    if (highest < lowest) return outOfBounds();
    return outOfRange(name, `>= ${lowest} and <= ${highest}`, value);
  };
}

/**
 * @param {number} value
 * @param {number} lowest
 * @param {number} highest
 */
function badValue(value, lowest, highest) {
  if (highest < 2 ** 32) return outOfRange('value', `>= ${lowest} and <= ${highest}`, value);
  const limit = `2 ** ${Math.round(Math.log2(highest + 1))}`;
  return outOfRange('value', `>= ${lowest === 0 ? 0 : `-(${limit})`} and < ${limit}`, value);
}

/** @param {number} width in bytes */
function badSize(width) {
  const message = `Buffer size must be a multiple of ${8 * width}-bits`;
  return codedError(RangeError, 'ERR_INVALID_BUFFER_SIZE', message);
}

module.exports = {
  ...errors,
  badByteLength: badInteger('byteLength'),
  badOffset: badInteger('offset'),
  badSize,
  badValue,
  outOfBounds,
};
