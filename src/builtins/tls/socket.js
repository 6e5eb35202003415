// TLSSocket: a net.Socket whose handle encrypts (io/tls/tls.h).
//
// It connects as any socket does, or borrows the connection of another stream (transport.js). When
// the handshake is done it judges the peer, and no data moves unless that ends in `proceed`.
'use strict';

const validate = require('../errors/validate.js');
const { adoptMethods } = require('../net/callable.js');
const { onRead } = require('../net/reading.js');
const Socket = require('../net/socket.js');
const binding = require('./binding');
const { SecureContext, contextFor } = require('./context.js');
const { decodeProtocols, encodeProtocols } = require('./protocols.js');

const certificates = () => require('./certificate.js');
const errors = () => require('../errors/errors.js');

/**
 * What is wrong with the peer, if anything.
 * @param {any} socket
 * @returns {any}
 */
function findFault(socket) {
  const fault = socket._session.fault();
  if (fault) return Object.assign(new Error(fault.message), { code: fault.code });
  return socket._checkIdentity?.();
}

/**
 * A weak exchange of keys ends the connection even if the certificate need not be good.
 * @param {any} socket
 */
function findWeakExchange(socket) {
  const key = socket.getEphemeralKeyInfo();
  if (key?.type !== 'DH' || key.size >= socket._minDHSize) return undefined;
  const message = `DH parameter size ${key.size} is less than ${socket._minDHSize}`;
  return errors().codedError(Error, 'ERR_TLS_DH_PARAM_SIZE', message);
}

/** @type {(socket: any, name: string, offered: Buffer) => void} */
function chooseProtocol(socket, name, offered) {
  const protocols = decodeProtocols(offered);
  if (protocols.length === 0) return;
  const chosen = socket._ALPNCallback({ servername: name || false, protocols });
  if (chosen !== undefined && !protocols.includes(chosen)) {
    const message =
      `ALPN callback returned a value (${chosen}) that did not match any of the client's ` +
      `offered protocols (${protocols.join(', ')})`;
    throw errors().codedError(TypeError, 'ERR_TLS_ALPN_CALLBACK_INVALID_RESULT', message);
  }
  const list = chosen === undefined ? '' : String.fromCharCode(chosen.length) + chosen;
  if (socket._handle) binding.acceptProtocols(socket._handle, Buffer.from(list, 'latin1'));
}

/**
 * "read EPROTO" says nothing, so OpenSSL's error takes its place. A write's keeps its code.
 * @type {(socket: any, error: any) => any}
 */
function explain(socket, error) {
  const cause = error?.code === 'EPROTO' && socket._handle && binding.protocolError(socket._handle);
  if (!cause) return error;
  if (error.syscall !== 'write') return cause;
  const stack = error.stack.replace(error.message, `${error.message} ${cause.message}`);
  return Object.assign(error, { message: `${error.message} ${cause.message}`, stack });
}

class TLSSocketMethods extends /** @type {new () => any} */ (Socket) {
  /** @param {import('../net/binding').StreamHandle} plain */
  _startHandshake(plain) {
    const pausesAtHello = Boolean(this._SNICallback || this._ALPNCallback);
    const handle = binding.secure(plain, this._session, pausesAtHello);
    if (this._protocols) binding.acceptProtocols(handle, this._protocols);
    this._attach(handle);
    this._startReading();
  }

  /** A client over a Duplex reads nothing from it before this, which its first write calls. */
  _start() {}

  /** @param {...unknown} values */
  write(...values) {
    this._start();
    return super.write(...values);
  }

  /** @param {...unknown} values */
  end(...values) {
    this._start();
    return super.end(...values);
  }

  _onConnected() {
    this._startHandshake(this._handle);
    super._onConnected();
  }

  /** @type {(name: string, protocols: Buffer) => void} */
  _onHello(name, protocols) {
    let isAnswered = false;
    /** @type {(error?: any, chosen?: any) => void} */
    const answer = (error, chosen) => {
      if (isAnswered) {
        const message = 'Callback called multiple times';
        error = errors().codedError(Error, 'ERR_MULTIPLE_CALLBACK', message);
      }
      isAnswered = true;
      if (chosen && !(chosen instanceof SecureContext)) error ??= new Error('Invalid SNI context');
      if (error) this.destroy(error);
      if (this.destroyed) return;
      if (chosen) this._session.setContext(chosen._prepare(this._requestCert));
      if (this._ALPNCallback) chooseProtocol(this, name, protocols);
      if (!this.destroyed) binding.proceed(this._handle);
    };
    if (name) this.servername = name;
    if (name && this._SNICallback) this._SNICallback(name, answer);
    else answer();
  }

  _onSecured() {
    this._secureEstablished = true;
    this.servername = this._session.serverName() ?? false;
    this.alpnProtocol = this._session.protocol() ?? false;
    const fault = this._requestCert ? findFault(this) : undefined;
    if (fault) this.authorizationError = fault.code || fault.message;
    else this.authorized = this._requestCert;
    const weakness = findWeakExchange(this);
    if (weakness) this.destroy(weakness);
    else if (fault && this._rejectUnauthorized) this.destroy(this._isServer ? undefined : fault);
    if (!this.destroyed) {
      this.secureConnecting = false;
      binding.proceed(this._handle);
    }
    this.emit('secure');
  }

  /** @param {number} errno */
  _onHandshakeFailed(errno) {
    onRead.call(this, errno);
  }

  /** @param {Buffer} saved */
  _onSession(saved) {
    this.emit('session', saved);
  }

  /** @type {(error: Error | null, callback: Function) => void} */
  _destroy(error, callback) {
    super._destroy(explain(this, error), callback);
    this._session = null;
    this._parent?.destroy();
  }

  /** @param {boolean} [isDetailed] */
  getPeerCertificate(isDetailed) {
    if (this._session === null) return null;
    if (isDetailed) return certificates().describeChain(this._session);
    return certificates().describe(this._session.peerCertificate(0));
  }

  getCertificate() {
    return this._session && certificates().describe(this._session.ownCertificate());
  }

  getCipher() {
    return this._session && this._session.cipher();
  }

  getEphemeralKeyInfo() {
    return this._isServer ? null : this._session && this._session.ephemeralKey();
  }

  getProtocol() {
    return this._session && this._session.version();
  }

  getSession() {
    return this._session && this._session.save();
  }

  getFinished() {
    return this._session && this._session.ownFinished();
  }

  getPeerFinished() {
    return this._session && this._session.peerFinished();
  }

  isSessionReused() {
    return this._session && this._session.isResumed();
  }

  /** @type {(length: number, label: string, context?: Buffer) => Buffer} */
  exportKeyingMaterial(length, label, context) {
    validate.validateInteger(length, 'length', 1, 2 ** 32 - 1);
    validate.validateString(label, 'label');
    if (context !== undefined && !ArrayBuffer.isView(context)) {
      throw errors().invalidArgType('context', ['Buffer', 'TypedArray', 'DataView'], context);
    }
    if (!this._secureEstablished || this._session === null) {
      const message = 'TLS socket connection must be securely established';
      throw errors().codedError(Error, 'ERR_TLS_INVALID_STATE', message);
    }
    return this._session.exportKey(length, label, context);
  }

  /** @param {string} name */
  setServername(name) {
    validate.validateString(name, 'name');
    if (this._isServer) {
      const message = 'Cannot issue SNI from a TLS server-side socket';
      throw errors().codedError(Error, 'ERR_TLS_SNI_FROM_SERVER', message);
    }
    this._session?.setServerName(name);
  }

  /** @param {Buffer | string} saved */
  setSession(saved) {
    this._session?.resume(typeof saved === 'string' ? Buffer.from(saved, 'latin1') : saved);
  }

  /** @param {number} size */
  setMaxSendFragment(size) {
    validate.validateInteger(size, 'size');
    return this._session?.setRecordSize(size) ?? false;
  }

  // It is off already, and for good: see io/tls/context.c.
  disableRenegotiation() {}

  /** @type {(options: object, callback?: Function) => boolean} */
  renegotiate(options, callback) {
    validate.validateObject(options, 'options');
    const message = 'TLS session renegotiation disabled for this socket';
    const error = errors().codedError(Error, 'ERR_TLS_RENEGOTIATION_DISABLED', message);
    if (callback) process.nextTick(callback, error);
    return false;
  }
}

/** @param {any} options */
function checkCallbacks({ SNICallback, ALPNCallback, ALPNProtocols }) {
  if (SNICallback) validate.validateFunction(SNICallback, 'options.SNICallback');
  if (ALPNCallback) validate.validateFunction(ALPNCallback, 'options.ALPNCallback');
  if (!ALPNCallback || !ALPNProtocols) return;
  const message = 'The ALPNCallback and ALPNProtocols TLS options are mutually exclusive';
  throw errors().codedError(TypeError, 'ERR_TLS_ALPN_CALLBACK_WITH_PROTOCOLS', message);
}

/**
 * @this {any}
 * @param {any} [stream] what to run over; without one, the socket is to be connected
 * @param {any} [options]
 * @returns {any}
 */
function TLSSocket(stream, options = {}) {
  if (!(this instanceof TLSSocket)) return new /** @type {any} */ (TLSSocket)(stream, options);
  if (stream && typeof stream.write !== 'function') {
    throw errors().invalidArgType('socket', ['net.Socket', 'Duplex'], stream);
  }
  checkCallbacks(options);
  const socket = /** @type {any} */ (this);
  const isServer = Boolean(options.isServer);
  const verifies = !isServer || Boolean(options.requestCert);
  const rejects = Boolean(options.rejectUnauthorized);
  const protocols = encodeProtocols(options.ALPNProtocols);
  const context = contextFor(options)._prepare(verifies);
  const { highWaterMark, onread, signal, noDelay, keepAlive, keepAliveInitialDelay } = options;
  const { allowHalfOpen } = stream || options;
  const settings = {
    allowHalfOpen,
    highWaterMark,
    onread,
    signal,
    noDelay,
    keepAlive,
    keepAliveInitialDelay,
  };

  socket._session = binding.createSession(context, isServer, verifies, rejects);
  Socket.call(socket, settings);
  socket._isServer = isServer;
  socket._requestCert = verifies;
  socket._rejectUnauthorized = rejects;
  if (isServer) {
    socket._protocols = protocols;
    socket._SNICallback = options.SNICallback;
    socket._ALPNCallback = options.ALPNCallback;
    socket.server = options.server;
  } else {
    if (protocols) socket._session?.offerProtocols(protocols);
    if (options.session) socket.setSession(options.session);
  }
  if (stream && !socket.destroyed) require('./transport.js').wrap(socket, stream);
  return undefined;
}

adoptMethods(TLSSocket, TLSSocketMethods, {
  encrypted: true,
  authorized: false,
  authorizationError: null,
  secureConnecting: true,
  servername: null,
  alpnProtocol: null,
  _secureEstablished: false,
  _parent: null,
  _minDHSize: 0,
  _checkIdentity: null, // returns an error if a good certificate is for somebody else
});

module.exports = { TLSSocket: /** @type {any} */ (TLSSocket), checkCallbacks };
