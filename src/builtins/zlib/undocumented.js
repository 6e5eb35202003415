// What Node's zlib streams have but do not document, and `tar`, `pngjs` and others are built on:
// ways to take a step at once, with no stream around it.
'use strict';

const { Buffer } = require('../buffer/buffer.js');
const { SETTINGS, errorOf } = require('./codec.js');

/** A stream's `_handle`. */
class Handle {
  #stream;

  /** @param {any} stream */
  constructor(stream) {
    this.#stream = stream;
  }

  /**
   * Leaves in the stream's `_writeState` how much room, and how much input, is left.
   * @param {number} flush
   * @param {Uint8Array} input
   * @param {number} start
   * @param {number} size
   * @param {Uint8Array} output
   * @param {number} offset
   * @param {number} room
   */
  writeSync(flush, input, start, size, output, offset, room) {
    const stream = this.#stream;
    const result = stream[SETTINGS].codec.step(input.subarray(start, start + size), flush, room);
    const error = errorOf(result);
    if (error) throw error;
    output.set(result.output, offset);
    stream._writeState = Uint32Array.of(room - result.output.length, size - result.used);
  }

  close() {
    this.#stream[SETTINGS].codec.reset();
  }
}

/** @type {(this: any, chunk: Buffer, flush: number) => Buffer} */
function _processChunk(chunk, flush) {
  const { codec, maxOutputLength } = this[SETTINGS];
  const result = codec.step(chunk, flush, maxOutputLength + 1);
  const error = errorOf(result, maxOutputLength);
  if (error) throw error;
  this.bytesWritten += result.used;
  return result.output;
}

/** @param {any} stream a new one */
function addUndocumented(stream) {
  const { chunkSize, finishFlush } = stream[SETTINGS];
  stream._handle = new Handle(stream);
  stream._chunkSize = chunkSize;
  stream._finishFlushFlag = finishFlush;
}

/** @type {Record<string, any> & ThisType<any>} for the prototype */
const undocumented = {
  _processChunk,
  _outOffset: 0,
  get _outBuffer() {
    return Buffer.alloc(this._chunkSize);
  },
};

module.exports = { addUndocumented, undocumented };
