// What a stream of bytes accepts as a chunk. Buffer loads when a chunk first needs it.
'use strict';

/** @type {any} */
let bufferClass;

function loadBuffer() {
  return (bufferClass ??= require('../buffer/buffer.js').Buffer);
}

/**
 * @param {unknown} chunk
 * @param {string} [encoding] of a string
 * @returns {Buffer | undefined} a view keeps its memory; undefined for what is no string or view
 */
function toBuffer(chunk, encoding) {
  const Buffer = bufferClass ?? loadBuffer();
  if (typeof chunk === 'string') return Buffer.from(chunk, encoding);
  if (chunk instanceof Buffer) return /** @type {Buffer} */ (chunk);
  if (!ArrayBuffer.isView(chunk)) return undefined;
  return Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
}

/** @param {unknown} chunk */
function invalidChunk(chunk) {
  const expected = ['string', 'Buffer', 'TypedArray', 'DataView'];
  return require('../errors/errors.js').invalidArgType('chunk', expected, chunk);
}

/** @param {string} encoding */
function checkEncoding(encoding) {
  if (encoding === 'utf8' || loadBuffer().isEncoding(encoding)) return encoding;
  throw require('./errors.js').streamError('ERR_UNKNOWN_ENCODING', encoding);
}

module.exports = { checkEncoding, invalidChunk, loadBuffer, toBuffer };
