// net.Socket: a Duplex stream whose other side is a handle (binding.d.ts).
//
// A server makes one for every client, so a socket has few properties of its own: the rest keep the
// prototype's default until they differ. The handle calls the plain functions here with the socket
// as `this`.
'use strict';

const Duplex = require('../stream/duplex.js');
const { nextTick } = require('../timers/binding');
const binding = require('./binding');
const { adoptMethods } = require('./callable.js');
const referencing = require('./referencing.js');
const { startIdleTimer, stopIdleTimer } = require('./idle_timer.js');
const { onRead } = require('./reading.js');
const {
  afterWriteStarted,
  countBytes,
  onShutDown,
  onWritten,
  writeOnceConnected,
} = require('./writing.js');

/** @typedef {import('./binding').StreamHandle} StreamHandle */
/** @typedef {(error?: Error | null) => void} Callback */

const writeInTurn = Duplex.prototype.write;
const KEEP_ALIVE_PROBES = 10;

// 'close' waits for the handle, so the stream must not emit it; strings are encoded in C.
const STREAM_OPTIONS = { emitClose: false, autoDestroy: true, decodeStrings: false };

const errors = () => require('../errors/errors.js');
const validate = () => require('../errors/validate.js');

const closedError = () => errors().codedError(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed');

/**
 * @param {any} socket
 * @param {StreamHandle} handle
 */
function applyKeepAlive(socket, handle) {
  handle.option(binding.KEEP_ALIVE, socket._keepAlive);
  if (!socket._keepAlive || !(socket._keepAliveSeconds > 0)) return;
  handle.option(binding.KEEP_ALIVE_DELAY, socket._keepAliveSeconds);
  handle.option(binding.KEEP_ALIVE_INTERVAL, 1);
  handle.option(binding.KEEP_ALIVE_PROBES, KEEP_ALIVE_PROBES);
}

/**
 * @param {import('./binding').AddressInfo | string | number | undefined} result
 * @returns {any} undefined unless it is an IP address that is bound
 */
function ipAddressIn(result) {
  return typeof result === 'object' && result.port !== 0 ? result : undefined;
}

/** @param {number} fd */
function openDescriptor(fd) {
  validate().validateInteger(fd, 'fd', 0, 2 ** 31 - 1);
  const kind = require('../tty/binding').kindOf(fd);
  if (kind !== 'PIPE' && kind !== 'TCP') {
    throw errors().codedError(TypeError, 'ERR_INVALID_FD_TYPE', `Unsupported fd type: ${kind}`);
  }
  const handle = binding.openStream(fd);
  if (typeof handle === 'number') throw errors().shortSystemError(handle, 'open');
  return handle;
}

class SocketMethods extends /** @type {new () => any} */ (/** @type {unknown} */ (Duplex)) {
  /** @param {any[]} args */
  connect(...args) {
    const [options, callback] = require('./arguments.js').normalizeArguments(args);
    if (this.destroyed) {
      this._undestroy();
      delete this.write;
      this._peer = undefined;
      this._bytesRead = this._bytesWritten = 0;
    }
    require('./connect.js').connect(this, options);
    if (callback) this.once('connect', callback);
    return this;
  }

  /**
   * Makes `handle` this socket's, with the settings that were made while it had none.
   * @param {StreamHandle} handle
   */
  _attach(handle) {
    this._handle = handle;
    handle.owner = this;
    if (!this._isReferenced) handle.unref();
    if (this._noDelay) handle.option(binding.NO_DELAY, true);
    if (this._keepAlive) applyKeepAlive(this, handle);
    if (this._isReading) handle.startReading(onRead);
  }

  _onConnected() {
    this.connecting = false;
    if (this.timeout) startIdleTimer(this);
    const wantsBytes = this._wantsBytes;
    this.emit('connect');
    const afterConnect = this._afterConnect;
    this._afterConnect = null;
    afterConnect?.();
    this.emit('ready');
    if (wantsBytes || !this.isPaused()) this._startReading();
  }

  _startReading() {
    if (this._isReading) return;
    this._wantsBytes = this.connecting || this._handle === null;
    if (this._wantsBytes) return;
    this._isReading = true;
    this._handle.startReading(onRead);
  }

  _stopReading() {
    this._isReading = false;
    this._handle?.stopReading();
  }

  _read() {
    if (!this._isReading) this._startReading();
  }

  // A paused socket goes on reading until the stream's buffer is full. With `onread` there is none.
  pause() {
    if (this._onread !== null) this._stopReading();
    return super.pause();
  }

  resume() {
    if (this._onread !== null) this._startReading();
    return super.resume();
  }

  /**
   * A small write that goes out whole, with no callback, leaves no trace in the stream. So it is
   * tried first, and the stream hears of it only if it failed or has to wait.
   * @type {(chunk: any, encoding?: any, callback?: Callback) => boolean}
   */
  write(chunk, encoding, callback) {
    const state = this._writableState;
    const handle = this._handle;
    const isPlain = encoding === undefined && callback === undefined && this._write === _write;
    const isIdle = state.pendingcb === 0 && state.corked === 0 && !state.ending && !state.errored;
    if (isPlain && isIdle && handle !== null && !this.connecting && !this._hasTimedOut) {
      const isChunk = typeof chunk === 'string' || chunk instanceof Uint8Array;
      if (isChunk && chunk.length < state.highWaterMark) {
        const result = handle.write(chunk, state.defaultEncoding, onWritten);
        if (result === 0) return true;
        this._earlyResult = result;
      }
    }
    return writeInTurn.call(this, chunk, encoding, callback);
  }

  /** @type {(chunk: string | Uint8Array, encoding: string, callback: Callback) => void} */
  _write(chunk, encoding, callback) {
    const handle = this._handle;
    const early = this._earlyResult;
    if (early !== 0) {
      this._earlyResult = 0;
      afterWriteStarted(this, early, callback);
    } else if (handle === null || this.connecting || this._hasTimedOut) {
      this._writev([{ chunk, encoding }], callback);
    } else {
      afterWriteStarted(this, handle.write(chunk, encoding, onWritten), callback);
    }
  }

  /** @type {(entries: {chunk: any, encoding?: string}[], callback: Callback) => void} */
  _writev(entries, callback) {
    if (this._hasTimedOut) startIdleTimer(this);
    if (this.connecting) writeOnceConnected(this, entries, callback);
    else if (this._handle === null) callback(closedError());
    else afterWriteStarted(this, this._handle.writev(entries, onWritten), callback);
  }

  /** @param {Callback} callback */
  _final(callback) {
    if (this.connecting) this._afterConnect = () => this._final(callback);
    else if (this._handle?.shutdown(onShutDown) === 0) this._afterRequest = callback;
    else callback();
  }

  /** @type {(error: Error | null, callback: Callback) => void} */
  _destroy(error, callback) {
    const handle = this._handle;
    const emitClose = () => this.emit('close', Boolean(error));
    const wasConnecting = this.connecting;
    if (wasConnecting) require('./connect.js').abandon(this);
    stopIdleTimer(this);
    if (handle !== null) {
      this._bytesRead = handle.bytesRead;
      this._bytesWritten = handle.bytesWritten;
      this._handle = null;
      this._isReading = false;
    }
    const isClosing = handle !== null && handle.close(emitClose);
    callback(error);
    if (!isClosing) {
      // With no descriptor yet, or none any more, a hook stands in for it in the close phase.
      if (handle || wasConnecting) require('../loop/binding').check().close(emitClose);
      else nextTick(() => this.emit('close'));
    }
    this._server?._forgetConnection();
  }

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', this.destroy);
  }

  resetAndDestroy() {
    if (this._handle !== null && this._handle.kind !== 'tcp') {
      throw errors().codedError(
        TypeError,
        'ERR_INVALID_HANDLE_TYPE',
        'This handle type cannot be sent',
      );
    }
    if (this.connecting) return this.once('connect', this.resetAndDestroy);
    if (this._handle === null) return this.destroy(closedError());
    const errno = this._handle.resetOnClose();
    return this.destroy(errno ? errors().shortSystemError(errno, 'reset') : undefined);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} [callback]
   */
  setTimeout(milliseconds, callback) {
    if (this.destroyed) return this;
    if (typeof milliseconds !== 'number' || !(milliseconds >= 0 && milliseconds < Infinity)) {
      validate().validateNumber(milliseconds, 'msecs');
      throw errors().outOfRange('msecs', 'a non-negative finite number', milliseconds);
    }
    this.timeout = milliseconds;
    startIdleTimer(this);
    if (callback === undefined) return this;
    validate().validateFunction(callback, 'callback');
    return milliseconds ? this.once('timeout', callback) : this.removeListener('timeout', callback);
  }

  _onTimeout() {
    this.emit('timeout');
  }

  setNoDelay(enable = true) {
    if (this._noDelay === Boolean(enable)) return this;
    this._noDelay = Boolean(enable);
    this._handle?.option(binding.NO_DELAY, this._noDelay);
    return this;
  }

  setKeepAlive(enable = false, initialDelay = 0) {
    /** @type {number} */
    const seconds = Math.floor(initialDelay / 1000) || this._keepAliveSeconds;
    if (this._keepAlive === Boolean(enable) && this._keepAliveSeconds === seconds) return this;
    this._keepAlive = Boolean(enable);
    this._keepAliveSeconds = seconds;
    if (this._handle !== null) applyKeepAlive(this, this._handle);
    return this;
  }

  address() {
    return ipAddressIn(this._handle?.localAddress()) ?? {};
  }

  // Kept, so that a 'close' listener can still say who it was.
  _peerAddress() {
    return (this._peer ??= ipAddressIn(this._handle?.peerAddress()));
  }

  get localAddress() {
    return this.address().address;
  }

  get localPort() {
    return this.address().port;
  }

  get localFamily() {
    return this.address().family;
  }

  get remoteAddress() {
    return this._peerAddress()?.address;
  }

  get remotePort() {
    return this._peerAddress()?.port;
  }

  get remoteFamily() {
    return this._peerAddress()?.family;
  }

  get pending() {
    return this._handle === null || this.connecting;
  }

  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  }

  get bufferSize() {
    return this._handle || this.connecting ? this.writableLength : undefined;
  }

  get bytesRead() {
    return this._handle ? this._handle.bytesRead : this._bytesRead;
  }

  // Counts what is still waiting, too.
  get bytesWritten() {
    const sent = this._handle ? this._handle.bytesWritten : this._bytesWritten;
    return sent + countBytes(this._waitingEntries) + countBytes(this._writableState.buffered);
  }
}

const { _write } = SocketMethods.prototype;

/**
 * @this {any}
 * @param {any} [options] Node's, and `handle` with `pauseOnCreate` or `manualStart`
 * @returns {any}
 */
function Socket(options) {
  if (!(this instanceof Socket)) return new /** @type {any} */ (Socket)(options);
  const settings = typeof options === 'number' ? { fd: options } : { ...options };
  for (const name of ['objectMode', 'readableObjectMode', 'writableObjectMode']) {
    if (!settings[name]) continue;
    throw errors().invalidArgValue(`options.${name}`, settings[name], 'is not supported');
  }
  const { fd, onread, keepAliveInitialDelay = 0 } = settings;
  validate().validateNumber(keepAliveInitialDelay, 'options.keepAliveInitialDelay');
  settings.allowHalfOpen = Boolean(settings.allowHalfOpen);
  Duplex.call(this, Object.assign(settings, STREAM_OPTIONS));

  const socket = /** @type {any} */ (this);
  if (settings.noDelay) socket._noDelay = true;
  if (settings.keepAlive)
    SocketMethods.prototype.setKeepAlive.call(this, true, keepAliveInitialDelay);
  if (onread?.buffer && typeof onread.callback === 'function') socket._onread = onread;
  const handle = settings.handle ?? (fd === undefined ? null : openDescriptor(fd));
  if (handle === null) return undefined;
  socket._attach(handle);
  if (settings.pauseOnCreate) socket.pause();
  else if (settings.readable !== false && !settings.manualStart) socket._startReading();
  return undefined;
}

adoptMethods(Socket, SocketMethods, {
  ...referencing,
  connecting: false,
  timeout: undefined,
  server: null,
  _server: null,
  _handle: null,
  _peer: undefined,
  _onread: null,
  _isReading: false,
  _wantsBytes: false, // reading was asked for before there was a connection
  _noDelay: false,
  _keepAlive: false,
  _keepAliveSeconds: 0,
  _idleTimer: null,
  _hasTimedOut: false,
  _dialer: null,
  _afterConnect: null,
  _afterRequest: null, // the stream's callback for the write or shutdown in flight
  _earlyResult: 0, // of a write that was started ahead of the stream
  _waitingEntries: null,
  _bytesRead: 0, // the handle's counters, once it is gone
  _bytesWritten: 0,
});

/**
 * The socket for a server's new client: the constructor's work, less the options to copy and check.
 * @type {(server: any, handle: StreamHandle) => any}
 */
Socket._accept = (server, handle) => {
  const socket = Object.create(Socket.prototype);
  const { highWaterMark } = server;
  const options =
    highWaterMark === undefined ? STREAM_OPTIONS : { ...STREAM_OPTIONS, highWaterMark };
  Duplex.call(socket, options);
  socket.allowHalfOpen = server.allowHalfOpen;
  socket.server = socket._server = server;
  socket._attach(handle);
  if (server.noDelay) socket.setNoDelay(true);
  if (server.keepAlive) socket.setKeepAlive(true, server.keepAliveInitialDelay * 1000);
  if (server.pauseOnConnect) socket.pause();
  else socket._startReading();
  return socket;
};

module.exports = /** @type {any} */ (Socket);
