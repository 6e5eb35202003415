// What a socket does with whatever its handle has read: bytes, the peer's end, or an error.
'use strict';

const Readable = require('../stream/readable.js');
const { nextTick } = require('../timers/binding');
const { END_OF_FILE } = require('./binding');
const { startIdleTimer } = require('./idle_timer.js');

const { push } = Readable.prototype;

const errors = () => require('../errors/errors.js');

/**
 * @this {any}
 * @param {Uint8Array | number} result
 */
function onRead(result) {
  if (this._hasTimedOut) startIdleTimer(this);
  if (typeof result === 'number') return onEnd(this, result);
  if (this._onread !== null) return readIntoOwnBuffer(this, result);

  // When data is flowing freely, push() would emit it and spend a tick on asking for more, only to
  // find the handle still reading. That ends in the state that it began in, so we just emit.
  const state = this._readableState;
  const isFlowing = state.flowing && state.dataListening && state.dataEmitted && state.reading;
  if (isFlowing && state.length === 0 && state.decoder === null && !state.fullPipes?.size) {
    if (this.push === push) return this.emit('data', result);
  }
  return this.push(result) || this._stopReading();
}

/** @type {(socket: any, errno: number) => void} */
function onEnd(socket, errno) {
  socket._isReading = false;
  if (errno !== END_OF_FILE) {
    socket.destroy(errors().shortSystemError(errno, 'read'));
    return;
  }
  if (!socket.allowHalfOpen) socket.prependOnceListener('end', refuseLateWrites);
  socket.push(null);
  socket.read(0); // with nothing buffered, 'end' comes even if nobody reads
}

/**
 * The `onread` option: bytes go to the script's own buffer and callback, past the stream.
 * @param {any} socket
 * @param {Uint8Array} bytes
 */
function readIntoOwnBuffer(socket, bytes) {
  const { buffer, callback } = socket._onread;
  let offset = 0;
  while (offset < bytes.length && socket._isReading) {
    const target = typeof buffer === 'function' ? buffer() : buffer;
    const piece = bytes.subarray(offset, offset + target.length);
    if (piece.length === 0) {
      socket.destroy(errors().invalidArgValue('options.onread.buffer', target, 'is empty'));
      return;
    }
    target.set(piece);
    offset += piece.length;
    if (callback.call(socket, piece.length, target) === false) socket._stopReading();
  }
  socket._handle?.unread(bytes.subarray(offset));
}

/** @this {any} */
function refuseLateWrites() {
  this.write = writeAfterPeerEnded;
}

/**
 * The script did not end this socket, so "write after end" would be a riddle.
 * @this {any}
 * @param {unknown} chunk
 * @param {unknown} encoding
 * @param {unknown} callback
 */
function writeAfterPeerEnded(chunk, encoding, callback) {
  if (!this.writableEnded) {
    return Object.getPrototypeOf(this).write.call(this, chunk, encoding, callback);
  }
  const error = new Error('This socket has been ended by the other party');
  Object.assign(error, { code: 'EPIPE' });
  const done = typeof encoding === 'function' ? encoding : callback;
  if (typeof done === 'function') nextTick(() => done(error));
  this.destroy(error);
  return false;
}

module.exports = { onRead };
