// The own keys of an object that inspect shows and that deep equality compares.
'use strict';

const internals = require('../../engine/internals');
const { keysOf, namedKeys } = require('./binding');

/** @param {string | symbol} key */
function isIndex(key) {
  if (typeof key !== 'string' || key >= ':') return false; // it starts with no digit
  return String(Number(key) >>> 0) === key && key !== '4294967295';
}

/**
 * What keysOf gives, without the indices, at a cost that does not grow with the length of an array.
 * @param {object} list
 * @param {boolean} [withHidden]
 * @returns {(string | symbol)[]}
 */
function keysBesideIndices(list, withHidden) {
  if (internals.proxyDetails(list)) return keysOf(list, withHidden).filter((key) => !isIndex(key));
  const keys = namedKeys(list, withHidden);
  if (withHidden && Object.hasOwn(list, 'length') && !keys.includes('length')) {
    keys.unshift('length');
  }
  return keys;
}

module.exports = { isIndex, keysBesideIndices, keysOf };
