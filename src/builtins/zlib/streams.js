// Gzip, Inflate and the rest: Transforms whose work is done on the pool, a chunk of output a job.
//
// A few bytes may inflate to gigabytes, so backpressure applies within one write too: the next job
// waits until the reader has taken the output of the last.
'use strict';

const Transform = require('../stream/transform.js');
const { Buffer } = require('../buffer/buffer.js');
const { MODES, SETTINGS, errorOf, openCodec, readNumber } = require('./codec.js');
const { constants } = require('./constants.js');
const { inherit } = require('../stream/legacy.js');
const { addUndocumented, undocumented } = require('./undocumented.js');

const NEXT_STEP = Symbol('nextStep');

/** On an empty chunk, which waits its turn among the writes: the kind of flush it stands for. */
const FLUSH = Symbol('flush');

const NOTHING = Buffer.alloc(0);

/**
 * @this {any}
 * @param {any} options
 * @param {number} mode
 */
function Zlib(options, mode) {
  this[SETTINGS] = openCodec(mode, options);
  this[NEXT_STEP] = null;
  addUndocumented(this);
  this.bytesWritten = 0;
  Transform.call(this, {
    ...options,
    flush: undefined,
    encoding: null,
    objectMode: false,
    writableObjectMode: false,
    decodeStrings: true,
  });
}

/**
 * Runs jobs until the input is used up.
 * @param {any} stream
 * @param {Buffer} input
 * @param {number} flush
 * @param {(error?: Error) => void} callback
 */
function pump(stream, input, flush, callback) {
  const { codec, chunkSize } = stream[SETTINGS];
  codec.step(input, flush, chunkSize, (/** @type {import('./binding').Result} */ result) => {
    const { output, used } = result;
    if (stream.destroyed) return callback();
    if (result.status !== 0) return stream.destroy(errorOf(result));
    stream.bytesWritten += used;
    const hasRoom = output.length === 0 || stream.push(output);
    if (stream.destroyed) return callback();
    if (output.length < chunkSize) {
      if (used < input.length) stream.push(null); // the rest lies beyond the end of the data
      return callback();
    }
    const next = () => pump(stream, input.subarray(used), flush, callback);
    if (hasRoom) return next();
    stream[NEXT_STEP] = next;
    return undefined;
  });
}

/** @type {Record<string, Function> & ThisType<any>} */
const methods = {
  /** @type {(chunk: any, encoding: string, callback: () => void) => void} */
  _transform(chunk, encoding, callback) {
    if (this._readableState.ended) callback();
    else pump(this, chunk, chunk[FLUSH] ?? this[SETTINGS].flush, callback);
  },

  /** @param {() => void} callback */
  _flush(callback) {
    if (this._readableState.ended) callback();
    else pump(this, NOTHING, this[SETTINGS].finishFlush, callback);
  },

  /**
   * So 'finish' says that the input is all in, without waiting for a reader to take the output.
   * @param {() => void} callback
   */
  _final(callback) {
    callback();
  },

  _read() {
    const next = this[NEXT_STEP];
    this[NEXT_STEP] = null;
    if (next) next();
    else Transform.prototype._read.call(this);
  },

  /** @type {(error: Error | null, callback: Function) => void} */
  _destroy(error, callback) {
    this[SETTINGS].codec.reset();
    this._handle = null;
    callback(error);
  },

  /** @type {(kind?: any, callback?: Function) => void} */
  flush(kind, callback) {
    if (typeof kind === 'function') return this.flush(undefined, kind);
    const flush = readNumber(kind, 'kind', 0, constants.Z_BLOCK, constants.Z_FULL_FLUSH);
    if (!this.writableEnded)
      this.write(Object.assign(Buffer.alloc(0), { [FLUSH]: flush }), callback);
    else if (callback && this.writableFinished) process.nextTick(callback);
    else if (callback) this.once('end', callback);
    return undefined;
  },

  /** @type {(level: number, strategy: number, callback?: Function) => void} */
  params(level, strategy, callback) {
    const newLevel = readNumber(level, 'level', constants.Z_MIN_LEVEL, constants.Z_MAX_LEVEL);
    const newStrategy = readNumber(strategy, 'strategy', 0, constants.Z_FIXED);
    this.flush(constants.Z_SYNC_FLUSH, () => {
      this[SETTINGS].codec.tune(newLevel, newStrategy);
      callback?.();
    });
  },

  reset() {
    if (this.destroyed) throw new Error('zlib binding closed');
    this[SETTINGS].codec.reset();
  },

  /** @param {Function} [callback] */
  close(callback) {
    if (callback) require('../stream/finished.js').finished(this, callback);
    this.destroy();
  },
};
Object.assign(inherit(Zlib, Transform), methods);
Object.defineProperties(Zlib.prototype, Object.getOwnPropertyDescriptors(undocumented));

/** @type {Record<string, any>} */
const classes = {};
for (const [name, mode] of Object.entries(MODES)) {
  /** @type {any} */
  const Class = function (/** @type {unknown} */ options) {
    if (!(this instanceof Class)) return new Class(options);
    Zlib.call(this, options, mode);
    return undefined;
  };
  inherit(Object.defineProperty(Class, 'name', { value: name }), Zlib);
  classes[name] = Class;
}

module.exports = classes;
