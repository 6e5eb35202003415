// Readable: its methods check their arguments and choose between paused and flowing; the data
// itself moves in reading.js.
'use strict';

const EventEmitter = require('../events/events.js');
const { nextTick } = require('../timers/binding');
const { forwardLazily } = require('../util/lazy.js');
const { invalidChunk, toBuffer } = require('./chunks.js');
const { Stream, inherit } = require('./legacy.js');
const lifecycle = require('./lifecycle.js');
const reading = require('./reading.js');
const states = require('./state.js');

/** @typedef {import('./state.js').Side} State */

const { fail, streamError } = lifecycle;
const { acceptEnd, acceptPushed, read } = reading;
const { on, removeListener, removeAllListeners } = /** @type {any} */ (EventEmitter.prototype);

const MAX_READ = 2 ** 30;

// Methods that few streams need, by the file that has them. Each takes the stream first.
const RARE_METHODS = {
  './pipe.js': ['pipe', 'unpipe', 'wrap'],
  './iterator.js': ['iterator'],
  './operators.js': [
    'asIndexedPairs',
    'compose',
    'drop',
    'every',
    'filter',
    'find',
    'flatMap',
    'forEach',
    'map',
    'reduce',
    'some',
    'take',
    'toArray',
  ],
};

/**
 * @this {any}
 * @param {any} [options]
 * @returns {any}
 */
function Readable(options) {
  if (!(this instanceof Readable)) return new /** @type {any} */ (Readable)(options);
  options ??= states.NO_OPTIONS;
  Stream.call(this, options);
  addReadableSide(this, options, options.objectMode, 'highWaterMark');
  lifecycle.begin(this, options);
  return undefined;
}

/** @type {(stream: any, options: any, objectMode: boolean, limitName: string) => State} */
function addReadableSide(stream, options, objectMode, limitName) {
  const state = states.attachState(stream, '_readableState', new states.ReadableState());
  states.configureSide(state, options, objectMode, limitName);
  if (options.encoding) setDecoder(state, options.encoding);
  if (typeof options.read === 'function') stream._read = options.read;
  return state;
}

/** @type {(state: State, encoding: string) => void} */
function setDecoder(state, encoding) {
  const { StringDecoder } = require('../string_decoder/string_decoder.js');
  state.decoder = new StringDecoder(encoding);
  state.encoding = state.decoder.encoding;
}

/**
 * A read for more than the buffer may hold could never be answered, so it raises the limit.
 * @type {(state: State, size: number) => void}
 */
function makeRoomFor(state, size) {
  if (size > MAX_READ) throw require('../errors/errors.js').outOfRange('size', '<= 1GiB', size);
  state.highWaterMark = 2 ** (32 - Math.clz32(size - 1));
}

/** @param {any} stream */
function startFlowing(stream) {
  const state = stream._readableState;
  if (!state.reading) stream.read(0);
  state.resumeScheduled = false;
  stream.emit('resume');
  reading.flow(stream);
  if (state.flowing && !state.reading) stream.read(0);
}

/** @param {any} stream */
function readNothing(stream) {
  stream.read(0);
}

/**
 * A 'readable' listener calls read() itself, so the stream does not flow while there is one.
 * @type {(stream: any, state: State) => void}
 */
function startManualReading(stream, state) {
  if (state.readableListening || state.endEmitted) return;
  state.readableListening = state.needReadable = true;
  state.flowing = state.emittedReadable = false;
  if (state.length > 0) reading.emitReadableSoon(stream, state);
  else if (!state.reading) nextTick(readNothing, stream);
}

/** @param {any} stream */
function chooseModeAgain(stream) {
  const state = stream._readableState;
  state.readableListening = stream.listenerCount('readable') > 0;
  if (state.resumeScheduled && !state.paused) state.flowing = true;
  else if (state.dataListening) stream.resume();
  else if (!state.readableListening) state.flowing = null;
}

/** @type {Record<string | symbol, any> & ThisType<any>} */
const methods = {
  _read() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_read()');
  },

  /** @param {any} [size] */
  read(size) {
    const state = this._readableState;
    if (size === undefined) return read(this, state, NaN);
    if (size !== 0) {
      size = Number.isInteger(size) ? size : parseInt(size, 10);
      if (size > state.highWaterMark) makeRoomFor(state, size);
    }
    return read(this, state, size);
  },

  /** @type {(chunk: any, encoding?: string) => boolean} */
  push(chunk, encoding) {
    const state = this._readableState;
    if (chunk === null) {
      acceptEnd(this, state);
      return false;
    }
    if (state.objectMode) return acceptPushed(this, state, chunk, !!state.decoder && !encoding);
    if (typeof chunk === 'string' || chunk === undefined) {
      encoding ||= state.defaultEncoding;
      if (!chunk || encoding === state.encoding)
        return acceptPushed(this, state, chunk ?? '', false);
    }
    const bytes = toBuffer(chunk, encoding);
    if (bytes !== undefined) return acceptPushed(this, state, bytes, state.decoder !== null);
    fail(this, invalidChunk(chunk));
    return false;
  },

  /** @type {(chunk: any, encoding?: string) => boolean} */
  unshift(chunk, encoding) {
    const state = this._readableState;
    if (chunk === null) {
      acceptEnd(this, state);
      return false;
    }
    if (!state.objectMode) {
      encoding ||= state.defaultEncoding;
      if (typeof chunk !== 'string') {
        const bytes = chunk === undefined ? '' : toBuffer(chunk);
        if (bytes === undefined) {
          fail(this, invalidChunk(chunk));
          return false;
        }
        chunk = bytes;
      } else if (encoding !== state.encoding) {
        chunk = toBuffer(chunk, encoding);
        if (state.encoding) chunk = chunk.toString(state.encoding);
      }
      if (chunk.length === 0) return reading.hasRoom(state);
    }
    if (state.endEmitted) fail(this, streamError('ERR_STREAM_UNSHIFT_AFTER_END_EVENT'));
    if (state.endEmitted || state.destroyed || state.errored) return false;
    reading.accept(this, state, chunk, true);
    return reading.hasRoom(state);
  },

  /** @param {string} encoding */
  setEncoding(encoding) {
    const state = this._readableState;
    setDecoder(state, encoding);
    if (state.length === 0) return this;
    const text = reading
      .unreadChunks(state)
      .map((/** @type {any} */ chunk) => state.decoder.write(chunk))
      .join('');
    state.buffer = text ? [text] : [];
    state.length = text.length;
    return this;
  },

  resume() {
    const state = this._readableState;
    state.paused = false;
    if (state.flowing) return this;
    state.flowing = !state.readableListening;
    if (!state.resumeScheduled) nextTick(startFlowing, this);
    state.resumeScheduled = true;
    return this;
  },

  pause() {
    const state = this._readableState;
    if (state.flowing !== false) {
      state.flowing = false;
      this.emit('pause');
    }
    state.paused = true;
    return this;
  },

  isPaused() {
    const state = this._readableState;
    return state.paused || state.flowing === false;
  },

  /** @type {(type: string, listener: Function) => any} */
  on(type, listener) {
    on.call(this, type, listener);
    if (type === 'data') {
      const state = this._readableState;
      state.dataListening = true;
      if (this._events.readable) state.readableListening = true;
      if (state.flowing !== false) this.resume();
    } else if (type === 'readable') {
      startManualReading(this, this._readableState);
    }
    return this;
  },

  /** @type {(type: string, listener: Function) => any} */
  removeListener(type, listener) {
    removeListener.call(this, type, listener);
    // A tick later, so that once('readable') followed by another does not start the flow.
    if (type === 'readable') nextTick(chooseModeAgain, this);
    else if (type === 'data' && !this._events?.data) this._readableState.dataListening = false;
    return this;
  },

  /** @param {...string} types */
  removeAllListeners(...types) {
    removeAllListeners.apply(this, types);
    if (types[0] === 'readable' || types[0] === undefined) nextTick(chooseModeAgain, this);
    if (!this._events?.data) this._readableState.dataListening = false;
    return this;
  },

  [Symbol.asyncIterator]() {
    return require('./iterator.js').iterator(this);
  },

  [Symbol.for('nodejs.asyncDispose')]() {
    return require('./iterator.js').dispose(this);
  },
};

const prototype = Object.assign(inherit(Readable, Stream), lifecycle.lifecycleMethods, methods);
prototype.addListener = prototype.on;
prototype.off = prototype.removeListener;

Object.entries(RARE_METHODS).forEach(([file, names]) => {
  names.forEach((name) => {
    prototype[name] = {
      /** @param {...unknown} values */
      [name](...values) {
        return require(file)[name](this, ...values);
      },
    }[name];
  });
});

states.attachStateOnDemand(prototype, '_readableState', states.ReadableState);
states.defineAccessors(prototype, lifecycle.lifecycleAccessors);
states.defineAccessors(prototype, {
  get readable() {
    const state = this._readableState;
    if (!state || state.readable === false) return false;
    return !state.destroyed && !state.errorEmitted && !state.endEmitted;
  },
  set readable(value) {
    if (this._readableState) this._readableState.readable = Boolean(value);
  },
  get readableAborted() {
    const state = this._readableState;
    return (
      state.readable !== false && !state.endEmitted && Boolean(state.destroyed || state.errored)
    );
  },
  get readableBuffer() {
    return this._readableState && reading.unreadChunks(this._readableState);
  },
  get readableFlowing() {
    return this._readableState?.flowing;
  },
  set readableFlowing(value) {
    if (this._readableState) this._readableState.flowing = value;
  },
});
states.exposeFields(prototype, '_readableState', {
  readableDidRead: 'dataEmitted',
  readableEncoding: 'encoding',
  readableEnded: 'endEmitted',
  readableHighWaterMark: 'highWaterMark',
  readableLength: 'length',
  readableObjectMode: 'objectMode',
});

Readable.ReadableState = states.ReadableState;
Object.defineProperty(Readable, 'addReadableSide', { value: addReadableSide });
forwardLazily(Readable, () => require('./from.js'), ['from', 'wrap']);
forwardLazily(Readable, () => require('./web_adapters.js').readable, ['fromWeb', 'toWeb']);

module.exports = /** @type {any} */ (Readable);
