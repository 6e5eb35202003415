// The readable side at work: chunks come in by `accept`, wait in a buffer, and leave by `read`.
//
// A flowing stream is one that calls read() itself. _read is asked for more while the buffer is
// below its highWaterMark, and never again before it has pushed: that is backpressure.
'use strict';

const { nextTick } = require('../timers/binding');
const { loadBuffer } = require('./chunks.js');
const { fail, streamError } = require('./lifecycle.js');
const { NONE } = require('./state.js');

/** @typedef {any} Stream */
/** @typedef {import('./state.js').Side} State */

/**
 * The buffer, with what was read of its first chunk cut off. Reads do not cut it themselves, since
 * that would make a second slice every time.
 * @type {(state: State) => any[]}
 */
function unreadChunks(state) {
  if (state.taken > 0) {
    state.buffer[0] = state.buffer[0].slice(state.taken);
    state.taken = 0;
  }
  return state.buffer;
}

/** @type {(state: State, chunk: any, atFront?: boolean) => void} */
function store(state, chunk, atFront) {
  state.length += state.objectMode ? 1 : chunk.length;
  if (state.buffer === NONE) state.buffer = [chunk];
  else if (atFront) unreadChunks(state).unshift(chunk);
  else state.buffer.push(chunk);
}

/**
 * Removes `amount` bytes or characters, or one object, from the buffer.
 * @type {(state: State, amount: number) => any}
 */
function take(state, amount) {
  const { buffer } = state;
  state.length -= amount;
  if (state.objectMode || (state.taken === 0 && buffer[0].length === amount)) return buffer.shift();
  const pieces = [];
  for (let missing = amount; missing > 0;) {
    const first = buffer[0];
    const start = state.taken;
    const end = Math.min(start + missing, first.length);
    pieces.push(end - start === first.length ? first : first.slice(start, end));
    missing -= end - start;
    state.taken = end < first.length ? end : 0;
    if (state.taken === 0) buffer.shift();
  }
  if (pieces.length === 1) return pieces[0];
  return state.decoder ? pieces.join('') : loadBuffer().concat(pieces, amount);
}

/**
 * How much read(size) can return now. With no size (NaN) it is everything, or one chunk if flowing.
 * @type {(state: State, size: number) => number}
 */
function available(state, size) {
  const { length } = state;
  if (length === 0 || size <= 0) return 0;
  if (state.objectMode) return 1;
  if (size !== size) return state.flowing ? state.buffer[0].length - state.taken : length;
  if (size <= length) return size;
  return state.ended ? length : 0;
}

/** @param {Stream} stream */
function flow(stream) {
  const state = stream._readableState;
  while (state.flowing) if (stream.read() === null) break;
}

/** @param {Stream} stream */
function emitReadable(stream) {
  const state = stream._readableState;
  if ((state.length > 0 || state.ended) && !state.destroyed && !state.errored) {
    stream.emit('readable');
    state.emittedReadable = false;
  }
  if (!state.flowing && !state.ended && state.length <= state.highWaterMark)
    state.needReadable = true;
  flow(stream);
}

/** @type {(stream: Stream, state: State) => void} */
function emitReadableSoon(stream, state) {
  state.needReadable = false;
  if (state.emittedReadable) return;
  state.emittedReadable = true;
  nextTick(emitReadable, stream);
}

/** @param {Stream} stream */
function fill(stream) {
  const state = stream._readableState;
  let before = -1;
  // A _read that adds nothing would be asked for ever.
  while (state.length !== before && !state.reading && !state.ended) {
    before = state.length;
    if (before < state.highWaterMark || (before === 0 && state.flowing)) stream.read(0);
  }
  state.readingMore = false;
}

/** @param {Stream} stream */
function fillSoon(stream) {
  const state = stream._readableState;
  if (state.readingMore || !state.constructed) return;
  state.readingMore = true;
  nextTick(fill, stream);
}

/** @param {Stream} stream */
function endOtherSide(stream) {
  if (stream.writable && !stream.writableEnded && !stream.destroyed) stream.end();
}

/** @param {Stream} stream */
function emitEnd(stream) {
  const state = stream._readableState;
  // Since this was queued, a chunk may have been put back.
  if (state.endEmitted || state.length > 0 || state.errored || state.closeEmitted) return;
  state.endEmitted = true;
  stream.emit('end');
  const other = stream._writableState;
  if (stream.allowHalfOpen === false && stream.writable) nextTick(endOtherSide, stream);
  else if (!state.autoDestroy) return;
  else if (!other || (other.autoDestroy && (other.finished || other.writable === false))) {
    stream.destroy();
  }
}

/** @type {(stream: Stream, state: State) => void} */
function endSoon(stream, state) {
  if (!state.endEmitted) nextTick(emitEnd, stream);
}

/**
 * Takes in a chunk that is ready for the consumer, and hands it straight over if that is in order.
 * @type {(stream: Stream, state: State, chunk: unknown, atFront?: boolean) => void}
 */
function accept(stream, state, chunk, atFront) {
  if (state.flowing && !state.sync && state.length === 0 && state.dataListening) {
    if (state.fullPipes?.size) state.fullPipes.clear();
    state.dataEmitted = true;
    stream.emit('data', chunk);
  } else {
    store(state, chunk, atFront);
    if (state.needReadable) emitReadableSoon(stream, state);
  }
  if (!state.readingMore) fillSoon(stream);
}

/**
 * What push(null) does.
 * @type {(stream: Stream, state: State) => void}
 */
function acceptEnd(stream, state) {
  state.reading = false;
  if (state.ended) return;
  const rest = state.decoder?.end();
  if (rest) store(state, rest);
  state.ended = true;
  if (state.sync) {
    emitReadableSoon(stream, state);
  } else {
    state.needReadable = false;
    state.emittedReadable = true;
    emitReadable(stream);
  }
}

/**
 * Takes in what _read pushed.
 * @type {(stream: Stream, state: State, chunk: any, mustDecode: boolean) => boolean} wants more?
 */
function acceptPushed(stream, state, chunk, mustDecode) {
  if (state.objectMode || chunk.length > 0) {
    if (state.ended) fail(stream, streamError('ERR_STREAM_PUSH_AFTER_EOF'));
    if (state.ended || state.destroyed || state.errored) return false;
    if (mustDecode) chunk = state.decoder.write(chunk);
  }
  state.reading = false;
  if (state.objectMode || chunk.length > 0) accept(stream, state, chunk);
  else fillSoon(stream);
  return hasRoom(state);
}

/** @param {State} state */
function hasRoom(state) {
  return !state.ended && (state.length < state.highWaterMark || state.length === 0);
}

/** @type {(stream: Stream, state: State) => void} */
function askForMore(stream, state) {
  state.reading = state.sync = true;
  if (state.length === 0) state.needReadable = true;
  try {
    stream._read(state.highWaterMark);
  } catch (error) {
    fail(stream, error);
  }
  state.sync = false;
}

/**
 * read(0) on a stream that has no use for more only reminds its consumer of what there is.
 * @type {(stream: Stream, state: State) => boolean}
 */
function remindIfFull(stream, state) {
  if (!state.needReadable || hasRoom(state)) return false;
  if (state.length === 0) endSoon(stream, state);
  else emitReadableSoon(stream, state);
  return true;
}

/**
 * @param {Stream} stream
 * @param {State} state
 * @param {number} size NaN for whatever there is
 */
function read(stream, state, size) {
  if (size !== 0) state.emittedReadable = false;
  else if (remindIfFull(stream, state)) return null;

  let amount = available(state, size);
  if (state.ended) {
    if (amount === 0) {
      if (state.length === 0) endSoon(stream, state);
      return null;
    }
  } else if (!state.reading && state.constructed && !state.destroyed && !state.errored) {
    const willBeLow = state.length - amount < state.highWaterMark || state.length === 0;
    if (willBeLow || state.needReadable) {
      askForMore(stream, state);
      if (!state.reading) amount = available(state, size);
    }
  }

  const chunk = amount > 0 ? take(state, amount) : null;
  if (amount === 0 && state.length <= state.highWaterMark) state.needReadable = true;
  if (state.length === 0) {
    if (!state.ended) state.needReadable = true;
    else if (size !== amount) endSoon(stream, state);
  }
  if (amount === 0) return null;
  if (state.fullPipes?.size) state.fullPipes.clear();
  if (!state.errorEmitted && !state.closeEmitted) {
    state.dataEmitted = true;
    stream.emit('data', chunk);
  }
  return chunk;
}

module.exports = {
  accept,
  acceptEnd,
  acceptPushed,
  emitReadableSoon,
  fillSoon,
  flow,
  hasRoom,
  read,
  unreadChunks,
};
