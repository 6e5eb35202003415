// Writable: its methods check their arguments; the data itself moves in writing.js.
'use strict';

const { nextTick } = require('../timers/binding');
const { forwardLazily } = require('../util/lazy.js');
const { checkEncoding, invalidChunk, toBuffer } = require('./chunks.js');
const { Stream, inherit } = require('./legacy.js');
const lifecycle = require('./lifecycle.js');
const states = require('./state.js');
const { abandonQueue, finishIfDone, ignore, submit, writeQueue } = require('./writing.js');

/** @typedef {import('./state.js').Side} State */
/** @typedef {(error?: any) => void} Callback */

const { fail, streamError } = lifecycle;

/**
 * @this {any}
 * @param {any} [options]
 * @returns {any}
 */
function Writable(options) {
  if (!(this instanceof Writable)) return new /** @type {any} */ (Writable)(options);
  options ??= states.NO_OPTIONS;
  Stream.call(this, options);
  addWritableSide(this, options, options.objectMode, 'highWaterMark');
  lifecycle.begin(this, options);
  return undefined;
}

/** @type {(stream: any, options: any, objectMode: boolean, limitName: string) => State} */
function addWritableSide(stream, options, objectMode, limitName) {
  const state = states.attachState(stream, '_writableState', new states.WritableState());
  states.configureSide(state, options, objectMode, limitName);
  if (options.decodeStrings === false) state.decodeStrings = false;
  if (typeof options.write === 'function') stream._write = options.write;
  if (typeof options.writev === 'function') stream._writev = options.writev;
  if (typeof options.final === 'function') stream._final = options.final;
  return state;
}

/**
 * A bad chunk is the caller's mistake, and is thrown. A stream that takes no more fails instead.
 * @param {any} stream
 * @param {any} chunk
 * @param {any} encoding
 * @param {Callback} callback
 * @returns {boolean | Error} whether there is room for more, or why the chunk was refused
 */
function write(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  if (chunk === null) throw streamError('ERR_STREAM_NULL_VALUES');
  if (!encoding) encoding = state.defaultEncoding;
  else if (encoding !== 'buffer' && !state.objectMode) checkEncoding(encoding);
  if (!state.objectMode && (state.decodeStrings || typeof chunk !== 'string')) {
    const bytes = toBuffer(chunk, encoding);
    if (bytes === undefined) throw invalidChunk(chunk);
    chunk = bytes;
    encoding = 'buffer';
  }
  if (!state.ending && !state.destroyed) return submit(stream, state, chunk, encoding, callback);
  const code = state.ending ? 'ERR_STREAM_WRITE_AFTER_END' : 'ERR_STREAM_DESTROYED';
  const error = streamError(code, 'write');
  nextTick(callback, error);
  fail(stream, error, true);
  return error;
}

/** @type {Record<string, any> & ThisType<any>} */
const methods = {
  _writev: null,

  /** @type {(chunk: any, encoding: string, callback: Callback) => void} */
  _write(chunk, encoding, callback) {
    if (!this._writev) throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_write()');
    this._writev([{ chunk, encoding }], callback);
  },

  /** @type {(chunk: any, encoding?: any, callback?: any) => boolean} */
  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return write(this, chunk, null, encoding) === true;
    return (
      write(this, chunk, encoding, typeof callback === 'function' ? callback : ignore) === true
    );
  },

  /** @type {(chunk?: any, encoding?: any, callback?: any) => any} */
  end(chunk, encoding, callback) {
    if (typeof chunk === 'function') return methods.end.call(this, null, null, chunk);
    if (typeof encoding === 'function') return methods.end.call(this, chunk, null, encoding);
    const state = this._writableState;
    const result = chunk === null || chunk === undefined || write(this, chunk, encoding, ignore);
    let error = typeof result === 'boolean' ? null : result;
    if (state.corked > 0) {
      state.corked = 1;
      this.uncork();
    }
    const isFirst = !error && !state.ending && !state.errored;
    if (isFirst) {
      state.ending = true;
      finishIfDone(this, state, true);
      state.ended = true;
    }
    if (typeof callback !== 'function') return this;
    if (!isFirst && state.finished) error ??= streamError('ERR_STREAM_ALREADY_FINISHED', 'end');
    if (!isFirst && state.destroyed) error ??= streamError('ERR_STREAM_DESTROYED', 'end');
    error ??= state.errored;
    if (error) nextTick(callback, error);
    else if (state.endCallbacks === states.NONE) state.endCallbacks = [callback];
    else state.endCallbacks.push(callback);
    return this;
  },

  cork() {
    this._writableState.corked++;
  },

  uncork() {
    const state = this._writableState;
    if (state.corked === 0) return;
    state.corked--;
    if (!state.writing) writeQueue(this, state);
  },

  /** @param {string} encoding */
  setDefaultEncoding(encoding) {
    const name = typeof encoding === 'string' ? encoding.toLowerCase() : encoding;
    this._writableState.defaultEncoding = checkEncoding(name);
    return this;
  },

  /** @type {(error?: unknown, callback?: Callback) => any} */
  destroy(error, callback) {
    const state = this._writableState;
    const isAwaited = state.buffered !== states.NONE || state.endCallbacks !== states.NONE;
    if (isAwaited && !state.destroyed) nextTick(abandonQueue, state);
    state.onwrite = null; // it holds the stream
    return lifecycle.destroy.call(this, error, callback);
  },
};

/**
 * JavaScript has one line of inheritance, so Duplex gets these as a copy.
 * @param {object} prototype
 */
function addWritableMembers(prototype) {
  Object.assign(prototype, methods);
  states.attachStateOnDemand(prototype, '_writableState', states.WritableState);
  states.defineAccessors(prototype, {
    get writable() {
      const state = this._writableState;
      if (!state || state.writable === false) return false;
      return !state.destroyed && !state.errored && !state.ending;
    },
    set writable(value) {
      if (this._writableState) this._writableState.writable = Boolean(value);
    },
    get writableAborted() {
      const state = this._writableState;
      return (
        state.writable !== false && !state.finished && Boolean(state.destroyed || state.errored)
      );
    },
    get writableBuffer() {
      return this._writableState?.getBuffer();
    },
    get writableNeedDrain() {
      const state = this._writableState;
      return Boolean(state?.needDrain && !state.destroyed && !state.ending);
    },
  });
  states.exposeFields(prototype, '_writableState', {
    writableCorked: 'corked',
    writableEnded: 'ending',
    writableFinished: 'finished',
    writableHighWaterMark: 'highWaterMark',
    writableLength: 'length',
    writableObjectMode: 'objectMode',
  });
}

const prototype = Object.assign(inherit(Writable, Stream), lifecycle.lifecycleMethods, {
  pipe() {
    fail(this, streamError('ERR_STREAM_CANNOT_PIPE'));
  },
});
states.defineAccessors(prototype, lifecycle.lifecycleAccessors);
addWritableMembers(prototype);

Object.defineProperties(Writable, {
  addWritableMembers: { value: addWritableMembers },
  addWritableSide: { value: addWritableSide },
  // A Duplex counts as a Writable too.
  [Symbol.hasInstance]: {
    /**
     * @this {Function}
     * @param {any} value
     */
    value(value) {
      if (Object.prototype.isPrototypeOf.call(this.prototype, value)) return true;
      return this === Writable && value?._writableState instanceof states.WritableState;
    },
  },
});
Writable.WritableState = states.WritableState;
forwardLazily(Writable, () => require('./web_adapters.js').writable, ['fromWeb', 'toWeb']);

module.exports = /** @type {any} */ (Writable);
