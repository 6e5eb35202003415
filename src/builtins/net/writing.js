// How a socket's stream hears that a write or a shutdown is over. It has only one at a time.
'use strict';

const { WRITE_QUEUED } = require('./binding');
const { startIdleTimer } = require('./idle_timer.js');

/** @typedef {(error?: Error | null) => void} Callback */

const errors = () => require('../errors/errors.js');

/**
 * @param {any} socket
 * @param {number} result of the handle's write
 * @param {Callback} callback
 */
function afterWriteStarted(socket, result, callback) {
  if (result === WRITE_QUEUED) socket._afterRequest = callback;
  else if (result === 0) callback();
  else callback(errors().shortSystemError(result, 'write'));
}

/**
 * @this {any}
 * @param {number} errno
 */
function onWritten(errno) {
  const callback = this._afterRequest;
  this._afterRequest = null;
  if (this._hasTimedOut) startIdleTimer(this);
  callback(errno === 0 || this.destroyed ? null : errors().shortSystemError(errno, 'write'));
}

/**
 * If this failed the peer is gone, and reading will say so.
 * @this {any}
 */
function onShutDown() {
  onWritten.call(this, 0);
}

/**
 * Holds the one write that the stream has in progress until there is a connection for it.
 * @param {any} socket
 * @param {{chunk: any, encoding?: string}[]} entries
 * @param {Callback} callback
 */
function writeOnceConnected(socket, entries, callback) {
  const fail = () => {
    const message = 'Socket closed before the connection was established';
    callback(errors().codedError(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION', message));
  };
  socket._waitingEntries = entries;
  socket.once('close', fail);
  socket._afterConnect = () => {
    socket.removeListener('close', fail);
    socket._waitingEntries = null;
    socket._writev(entries, callback);
  };
}

/** @type {WeakMap<object, {start: number, end: number}>} where a write's bytes lie in its queue */
const spans = new WeakMap();

/**
 * A script may ask after every write, so only the entries that are new since then are measured.
 * @param {{chunk: any, encoding?: string}[] | null} entries
 */
function countBytes(entries) {
  if (!entries?.length) return 0;
  const { Buffer } = require('../buffer/buffer.js');
  let measured = entries.length;
  while (measured > 0 && !spans.has(entries[measured - 1])) measured--;
  let end = measured > 0 ? spans.get(entries[measured - 1]).end : 0;
  for (const entry of entries.slice(measured)) {
    const start = end;
    end += Buffer.byteLength(entry.chunk, entry.encoding);
    spans.set(entry, { start, end });
  }
  return end - spans.get(entries[0]).start;
}

module.exports = { afterWriteStarted, countBytes, onShutDown, onWritten, writeOnceConnected };
