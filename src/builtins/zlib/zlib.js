// The module `zlib`. A whole buffer is converted in one step, and loads no streams.
'use strict';

require('../buffer/buffer.js');
const binding = require('./binding');
const { BYTE_CLASSES, MODES, errorOf, isBytes, openCodec } = require('./codec.js');
const { codes, constants } = require('./constants.js');
const { defineLazily } = require('../util/lazy.js');
const { validateFunction, validateInteger } = require('../errors/validate.js');

const DATA_TYPES = ['string', 'Buffer', 'TypedArray', 'DataView'];

function errors() {
  return require('../errors/errors.js');
}

/** @type {(data: any, value?: number) => number} */
function crc32(data, value = 0) {
  if (typeof data !== 'string' && !ArrayBuffer.isView(data)) {
    throw errors().invalidArgType('data', DATA_TYPES, data);
  }
  validateInteger(value, 'value', 0, 2 ** 32 - 1);
  return binding.crc32(data, value);
}

/**
 * @param {string} name of the class
 * @param {binding.Result} result
 * @param {any} options
 */
function present(name, result, options) {
  if (!options?.info) return result.output;
  const engine = new zlib[name](options);
  engine.bytesWritten = result.used;
  return { buffer: result.output, engine };
}

/** @type {(name: string, input: any, options: any) => unknown} */
function convertNow(name, input, options) {
  const { codec, finishFlush, maxOutputLength } = openCodec(MODES[name], options);
  if (typeof input !== 'string' && !isBytes(input)) {
    throw errors().invalidArgType('buffer', ['string', ...BYTE_CLASSES], input);
  }
  const result = codec.step(input, finishFlush, maxOutputLength + 1);
  codec.reset();
  const error = errorOf(result, maxOutputLength);
  if (error) throw error;
  return present(name, result, options);
}

/** @type {(name: string, input: any, options: any, callback: Function) => void} */
function convertOnPool(name, input, options, callback) {
  const { codec, finishFlush, maxOutputLength } = openCodec(MODES[name], options);
  validateFunction(callback, 'callback');
  input ??= '';
  if (typeof input !== 'string' && !isBytes(input))
    throw errors().invalidArgType('chunk', DATA_TYPES, input);
  codec.step(input, finishFlush, maxOutputLength + 1, (result) => {
    codec.reset();
    const error = errorOf(result, maxOutputLength);
    if (error) callback(error);
    else callback(null, present(name, result, options));
  });
}

function refuseBrotli() {
  throw require('../errors/absent.js').unavailable('Brotli: use gzip or deflate');
}

/** @type {Record<string, any>} */
const zlib = { crc32, constants, codes };
defineLazily(zlib, () => require('./streams.js'), Object.keys(MODES));

for (const name of Object.keys(MODES)) {
  const verb = name[0].toLowerCase() + name.slice(1);
  /** @type {(input: unknown, options: any, callback?: Function) => void} */
  zlib[verb] = (input, options, callback) => {
    if (typeof options === 'function') convertOnPool(name, input, undefined, options);
    else convertOnPool(name, input, options, callback);
  };
  /** @type {(input: unknown, options?: object) => unknown} */
  zlib[`${verb}Sync`] = (input, options) => convertNow(name, input, options);
  /** @type {(options?: object) => unknown} */
  zlib[`create${name}`] = (options) => new zlib[name](options);
}

// createBrotliCompress and createBrotliDecompress are left out. Packages look for those two, and
// would offer Brotli to their peers if they found them.
for (const way of ['Compress', 'Decompress']) {
  for (const name of [`Brotli${way}`, `brotli${way}`, `brotli${way}Sync`])
    zlib[name] = refuseBrotli;
}

// Packages read the constants from the module itself, too.
for (const [name, value] of Object.entries(constants)) Object.defineProperty(zlib, name, { value });

module.exports = zlib;
