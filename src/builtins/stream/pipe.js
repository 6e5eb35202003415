// Joins one stream to the next: write what comes, pause when the destination is full, go on at
// 'drain'.
'use strict';

const { nextTick } = require('../timers/binding');
const { fail } = require('./lifecycle.js');
const { NONE } = require('./state.js');

/** @typedef {any} Stream */

/**
 * Comes first among the listeners, to undo the pipe before a listener of the script's can throw.
 * @type {(emitter: any, listener: Function) => void}
 */
function listenFirstForError(emitter, listener) {
  if (emitter.prependListener) emitter.prependListener('error', listener);
  else emitter.on('error', listener);
}

/** One source joined to one destination, and the listeners that make it so. */
class Pipe {
  /**
   * @param {Stream} source
   * @param {Stream} destination
   */
  constructor(source, destination) {
    this.source = source;
    this.destination = destination;
    this.isJoined = true;
    this.hearsDrain = false;
    this.onData = (/** @type {unknown} */ chunk) => {
      if (destination.write(chunk) === false) this.waitForDrain();
    };
    this.onDrain = () => {
      const state = source._readableState;
      state.fullPipes?.delete(destination);
      if (!state.fullPipes?.size && state.dataListening) source.resume();
    };
    this.onDone = () => source.unpipe(destination);
    this.onEnd = this.onDone;
    this.onError = this.handleError.bind(this);
    this.onUnpipe = (/** @type {Stream} */ from, /** @type {any} */ claim) => {
      // The same two streams may be joined twice, and unpipe(destination) parts them once.
      if (from !== source || claim?.hasUnpiped !== false) return;
      claim.hasUnpiped = true;
      this.stop();
    };
  }

  /** @param {boolean} [passesEnd] */
  start(passesEnd) {
    const { source, destination } = this;
    if (passesEnd) this.onEnd = () => destination.end();
    if (source._readableState.endEmitted) nextTick(this.onEnd);
    else source.once('end', this.onEnd);
    destination.on('unpipe', this.onUnpipe);
    source.on('data', this.onData);
    listenFirstForError(destination, this.onError);
    destination.on('close', this.onDone);
    destination.on('finish', this.onDone);
    destination.emit('pipe', source);
    if (destination.writableNeedDrain === true) this.waitForDrain();
    else if (!source._readableState.flowing) source.resume();
  }

  waitForDrain() {
    if (!this.isJoined) return;
    const { source, destination } = this;
    const state = source._readableState;
    (state.fullPipes ??= new Set()).add(destination);
    source.pause();
    if (!this.hearsDrain) destination.on('drain', this.onDrain);
    this.hearsDrain = true;
  }

  stop() {
    const { source, destination } = this;
    this.isJoined = false;
    destination.removeListener('close', this.onDone);
    destination.removeListener('finish', this.onDone);
    destination.removeListener('drain', this.onDrain);
    destination.removeListener('error', this.onError);
    destination.removeListener('unpipe', this.onUnpipe);
    source.removeListener('end', this.onEnd);
    source.removeListener('data', this.onData);
    // The other destinations must not wait for a 'drain' that nobody will hear.
    const owesDrain = destination._writableState?.needDrain ?? true;
    if (this.hearsDrain && owesDrain) this.onDrain();
  }

  /** @param {unknown} error */
  handleError(error) {
    const { destination } = this;
    this.onDone();
    destination.removeListener('error', this.onError);
    if (destination.listenerCount('error') > 0) return;
    // Our listening must not hide an error that the script does not handle.
    const side = destination._writableState ?? destination._readableState;
    if (side && !side.errorEmitted) fail(destination, error);
    else destination.emit('error', error);
  }
}

/**
 * Nothing that is piped into the process's own output may close it. It is asked for by number
 * first, so that piping does not make `process.stdout`.
 * @param {Stream} stream
 */
function isStandardOutput(stream) {
  return (
    (stream.fd === 1 && stream === process.stdout) || (stream.fd === 2 && stream === process.stderr)
  );
}

/** @type {(source: Stream, destination: Stream, options?: {end?: boolean}) => Stream} */
function pipe(source, destination, options) {
  const state = source._readableState;
  if (state.pipes === NONE) state.pipes = [];
  state.pipes.push(destination);
  new Pipe(source, destination).start(options?.end !== false && !isStandardOutput(destination));
  return destination;
}

/** @type {(source: Stream, destination?: Stream) => Stream} */
function unpipe(source, destination) {
  const state = source._readableState;
  const leaving = destination ? [destination] : state.pipes;
  const position = state.pipes.indexOf(leaving[0]);
  if (position < 0) return source;
  if (leaving.length === state.pipes.length) state.pipes = NONE;
  else state.pipes.splice(position, 1);
  if (state.pipes === NONE) source.pause();
  for (const stream of leaving) stream.emit('unpipe', source, { hasUnpiped: false });
  return source;
}

/**
 * Stream.prototype.pipe, for a source that has no buffer and may not even know how to pause.
 * @type {(source: Stream, destination: Stream, options?: {end?: boolean}) => Stream}
 */
function pipeLegacy(source, destination, options) {
  /** @type {[Stream, string, Function][]} */
  const listeners = [];
  /** @type {(emitter: Stream, type: string, listener: Function) => void} */
  const listen = (emitter, type, listener) => {
    listeners.push([emitter, type, listener]);
    if (type === 'error') listenFirstForError(emitter, listener);
    else emitter.on(type, listener);
  };
  const part = () =>
    listeners.forEach(([from, type, listener]) => from.removeListener(type, listener));

  listen(source, 'data', (/** @type {unknown} */ chunk) => {
    if (destination.writable && destination.write(chunk) === false) source.pause?.();
  });
  listen(destination, 'drain', () => source.readable && source.resume?.());
  const passesEnd = options?.end !== false && !isStandardOutput(destination);
  for (const [type, method] of Object.entries({ end: 'end', close: 'destroy' })) {
    listen(source, type, () => {
      part();
      if (passesEnd) destination[method]?.();
    });
  }
  for (const stream of [source, destination]) {
    listen(stream, 'error', (/** @type {unknown} */ error) => {
      part();
      if (stream.listenerCount('error') === 0) stream.emit('error', error);
    });
  }
  listen(destination, 'close', part);
  destination.emit('pipe', source);
  return destination;
}

/**
 * Feeds a Readable from a stream of the oldest kind, and lends it that stream's methods.
 * @type {(readable: Stream, old: Stream) => Stream}
 */
function wrap(readable, old) {
  let isPaused = false;
  old.on('data', (/** @type {unknown} */ chunk) => {
    if (readable.push(chunk) || !old.pause) return;
    isPaused = true;
    old.pause();
  });
  old.on('end', () => readable.push(null));
  old.on('error', (/** @type {unknown} */ error) => fail(readable, error));
  for (const type of ['close', 'destroy']) old.on(type, () => readable.destroy());
  readable._read = () => {
    if (!isPaused) return;
    isPaused = false;
    old.resume?.();
  };
  for (const name of Object.keys(old)) {
    if (typeof old[name] === 'function') readable[name] ??= old[name].bind(old);
  }
  return readable;
}

module.exports = { isStandardOutput, pipe, pipeLegacy, unpipe, wrap };
