// Puts a TLS socket on top of a stream that the script already has.
//
// A net.Socket gives up its handle, so that the bytes stay in C. Any other Duplex is joined through
// a relay (relay.c). Either way, when one of the two is destroyed, so is the other.
'use strict';

const Socket = require('../net/socket.js');
const binding = require('./binding');

const nothing = () => {};

/**
 * What was read but not used, such as the start of a hello that a server has peeked at.
 * @param {any} raw
 */
function takeBuffered(raw) {
  const chunks = [];
  while (raw.readableLength > 0) chunks.push(Buffer.from(raw.read()));
  return Buffer.concat(chunks);
}

/**
 * The raw socket can still tell its addresses, time out, end and be destroyed.
 * @type {(socket: any, raw: any) => void}
 */
function takeHandle(socket, raw) {
  const plain = raw._handle;
  if (raw.readableLength > 0) plain.unread(takeBuffered(raw));
  if (!plain.hasRef()) socket.unref();
  socket._startHandshake(plain);
  raw._handle = socket._handle;
  raw._stopReading = nothing;
  raw._write = raw._writev = (/** @type {any[]} */ ...values) => {
    values.at(-1)(new Error('This socket now carries TLS: write to the TLSSocket'));
  };
  raw._final = (/** @type {() => void} */ callback) => socket.end(() => callback());
  raw.resetAndDestroy = () => {
    raw._handle?.resetOnClose();
    return raw.destroy();
  };
  const destroy = raw._destroy;
  raw._destroy = (/** @type {unknown} */ error, /** @type {Function} */ callback) => {
    raw._handle = plain;
    destroy.call(raw, error, callback);
    socket.destroy();
  };
}

/**
 * The handle can move once it is connected and has no write in flight.
 * @type {(socket: any, raw: any) => void}
 */
function takeWhenQuiet(socket, raw) {
  const again = () => takeWhenQuiet(socket, raw);
  if (socket.destroyed) return;
  if (raw.destroyed || raw.writableEnded) {
    socket.destroy(
      require('../errors/errors.js').codedError(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed'),
    );
  } else if (raw.pending) {
    raw.once('connect', again);
  } else if (raw.encrypted && !raw._secureEstablished) {
    raw.once('secure', again);
  } else if (raw.writableLength > 0 || raw._afterRequest) {
    while (raw.writableCorked) raw.uncork();
    raw.write('', () => process.nextTick(again));
  } else {
    takeHandle(socket, raw);
    if (socket.connecting) Socket.prototype._onConnected.call(socket);
  }
  if (socket._handle === null && !socket.destroyed) socket.connecting = true; // so writes wait
}

/** @type {(socket: any, duplex: any) => void} */
function relay(socket, duplex) {
  /** @param {Uint8Array | null} [news] */
  const tell = (news) => socket._handle && binding.tellRelay(socket._handle, news);
  const onDone = (/** @type {unknown} */ error) => (error ? socket.destroy(error) : tell());
  let hasStarted = false;
  const plain = binding.createRelay((wish) => {
    if (wish === true && !hasStarted) return;
    if (wish === true) duplex.resume();
    else if (wish === false) duplex.pause();
    else if (wish === null) duplex.end(() => tell());
    else duplex.write(wish, onDone);
  });
  socket._startHandshake(plain);
  socket._handle._parentWrap = duplex; // private to Node, but got's dependencies read it
  const onData = (/** @type {unknown} */ chunk) => {
    if (ArrayBuffer.isView(chunk)) return tell(/** @type {any} */ (chunk));
    const message = 'Stream has StringDecoder set or is in objectMode';
    return socket.destroy(
      require('../errors/errors.js').codedError(Error, 'ERR_STREAM_WRAP', message),
    );
  };
  socket._start = () => {
    if (!hasStarted) duplex.on('data', onData).resume();
    hasStarted = true;
  };
  if (socket._isServer) socket._start();
  duplex.on('end', () => tell(null));
  // After an orderly end, the socket may still hold data that the script has not read.
  duplex.on('close', () => duplex.readableEnded || socket.destroy());
}

/** @type {(socket: any, stream: any) => void} */
function wrap(socket, stream) {
  socket._parent = stream;
  stream.on('error', (/** @type {Error} */ error) => socket.destroy(error));
  if (!(stream instanceof Socket)) {
    relay(socket, stream);
    return;
  }
  const raw = /** @type {any} */ (stream);
  raw._stopReading();
  raw._startReading = nothing;
  raw.on('close', () => socket.destroy());
  takeWhenQuiet(socket, raw);
}

module.exports = { wrap };
