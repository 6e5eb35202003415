// From a script's options to a codec in C, and from its results to Buffers and errors.
'use strict';

const binding = require('./binding');
const { MAX_LENGTH } = require('../buffer/binding');
const { codes, constants } = require('./constants.js');
const { validateNumber } = require('../errors/validate.js');

/** @type {Record<string, number>} by the name of the class */
const MODES = {
  Deflate: constants.DEFLATE,
  Inflate: constants.INFLATE,
  Gzip: constants.GZIP,
  Gunzip: constants.GUNZIP,
  DeflateRaw: constants.DEFLATERAW,
  InflateRaw: constants.INFLATERAW,
  Unzip: constants.UNZIP,
};

/** These can read the size of the window from the header, which 0 asks for. */
const READS_HEADER = [MODES.Inflate, MODES.Gunzip, MODES.Unzip];
const BYTE_CLASSES = ['Buffer', 'TypedArray', 'DataView', 'ArrayBuffer'];

/** Where a stream keeps its Settings. */
const SETTINGS = Symbol('settings');

/**
 * @typedef {object} Settings
 * @property {binding.Codec} codec
 * @property {number} chunkSize
 * @property {number} flush
 * @property {number} finishFlush
 * @property {number} maxOutputLength
 */

function errors() {
  return require('../errors/errors.js');
}

/** @param {unknown} value */
function isBytes(value) {
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

/** @type {(value: any, name: string, min: number, max: number, otherwise?: number) => number} */
function readNumber(value, name, min, max, otherwise) {
  if (value === undefined || Number.isNaN(value)) return otherwise;
  validateNumber(value, name);
  if (!Number.isFinite(value)) throw errors().outOfRange(name, 'a finite number', value);
  if (value >= min && value <= max) return Math.trunc(value);
  throw errors().outOfRange(
    name,
    max === Infinity ? `>= ${min}` : `>= ${min} and <= ${max}`,
    value,
  );
}

/** @type {(mode: number, bits: unknown) => number} */
function readWindowBits(mode, bits) {
  if (READS_HEADER.includes(mode) && (bits ?? 0) === 0) return 0;
  const least = mode === MODES.Gzip ? 9 : constants.Z_MIN_WINDOWBITS;
  return readNumber(
    bits,
    'options.windowBits',
    least,
    constants.Z_MAX_WINDOWBITS,
    constants.Z_DEFAULT_WINDOWBITS,
  );
}

/**
 * @param {number} mode
 * @param {any} [options]
 * @returns {Settings}
 */
function openCodec(mode, options) {
  const {
    dictionary,
    windowBits,
    level,
    memLevel,
    strategy,
    chunkSize,
    flush,
    finishFlush,
    maxOutputLength,
  } = options ?? {};
  if (dictionary !== undefined && !isBytes(dictionary)) {
    throw errors().invalidArgType('options.dictionary', BYTE_CLASSES, dictionary);
  }
  const {
    Z_BLOCK,
    Z_DEFAULT_CHUNK,
    Z_DEFAULT_LEVEL,
    Z_DEFAULT_MEMLEVEL,
    Z_FINISH,
    Z_FIXED,
    Z_MIN_CHUNK,
    Z_NO_FLUSH,
  } = constants;
  const size = readNumber(chunkSize, 'options.chunkSize', Z_MIN_CHUNK, Infinity, Z_DEFAULT_CHUNK);
  const most = readNumber(maxOutputLength, 'options.maxOutputLength', 1, 2 ** 32, Infinity);
  return {
    codec: binding.create(
      mode,
      readWindowBits(mode, windowBits),
      readNumber(memLevel, 'options.memLevel', 1, 9, Z_DEFAULT_MEMLEVEL),
      readNumber(level, 'options.level', -1, 9, Z_DEFAULT_LEVEL),
      readNumber(strategy, 'options.strategy', 0, Z_FIXED, 0),
      dictionary,
    ),
    chunkSize: Math.min(size, MAX_LENGTH),
    flush: readNumber(flush, 'options.flush', 0, Z_BLOCK, Z_NO_FLUSH),
    finishFlush: readNumber(finishFlush, 'options.finishFlush', 0, Z_BLOCK, Z_FINISH),
    maxOutputLength: Math.min(most, MAX_LENGTH - 1),
  };
}

/**
 * What went wrong in a step, if anything did.
 * @param {binding.Result} result
 * @param {number} [maxOutputLength]
 */
function errorOf({ status, message, output }, maxOutputLength = Infinity) {
  if (status !== 0)
    return Object.assign(new Error(message), { errno: status, code: codes[status] });
  if (output.length <= maxOutputLength) return undefined;
  const text = `Cannot create a Buffer larger than ${maxOutputLength} bytes`;
  return errors().codedError(RangeError, 'ERR_BUFFER_TOO_LARGE', text);
}

module.exports = { BYTE_CLASSES, MODES, SETTINGS, errorOf, isBytes, openCodec, readNumber };
