// What stands in for the parts of Node that Rondo lacks. Packages name far more than they use, so
// loading such a part succeeds, and using it says what is wrong.
'use strict';

/** @param {string} feature and perhaps, after a colon, what to use instead */
function unavailable(feature) {
  const { codedError } = require('./errors.js');
  return codedError(Error, 'ERR_FEATURE_UNAVAILABLE_ON_PLATFORM', `Rondo does not have ${feature}`);
}

/**
 * Functions that throw, whether they are called, constructed or extended.
 * @param {string} owner such as 'v8'
 * @param {string} names with spaces between them
 * @param {string} [advice]
 * @returns {Record<string, any>}
 */
function absent(owner, names, advice) {
  /** @param {string} name */
  const makeRefusal = (name) => {
    const refuse = function () {
      throw unavailable(`${owner}.${name}${advice ? `: ${advice}` : ''}`);
    };
    return [name, Object.defineProperty(refuse, 'name', { value: name })];
  };
  return Object.fromEntries(names.split(' ').map(makeRefusal));
}

module.exports = { absent, unavailable };
