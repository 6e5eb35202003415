// The names of encodings, and the numbers by which bindings know them (see encoding.h).
'use strict';

const { findEncoding } = require('./binding');

const NAMES = ['utf8', 'latin1', 'ascii', 'utf16le', 'hex', 'base64', 'base64url'];

/** No encoding: bytes are wanted as a Buffer. */
const NONE = -1;

/**
 * @param {unknown} name
 * @returns {number} UTF-8 for undefined
 */
function toEncoding(name) {
  if (name === undefined || name === 'utf8') return 0;
  const encoding = findEncoding(name);
  if (encoding !== NONE) return encoding;
  const { codedError } = require('../errors/errors.js');
  throw codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${name}`);
}

module.exports = {
  NAMES,
  NONE,
  UTF8: 0,
  LATIN1: 1,
  UTF16LE: 3,
  HEX: 4,
  BASE64: 5,
  BASE64URL: 6,
  findEncoding,
  toEncoding,
};
