// ClientRequest: the OutgoingMessage that http.request returns. It asks for a socket, and once it
// has one an Exchange takes care of the response.
'use strict';

const { adoptMethods } = require('../net/callable.js');
const { nextTick } = require('../timers/binding');
const { resetError } = require('./errors.js');
const Exchange = require('./exchange.js');
const { checkUnsent, flatten } = require('./header_methods.js');
const OutgoingMessage = require('./outgoing.js');
const requestOptions = require('./request_options.js');

const USUALLY_WITHOUT_BODY = ['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE', 'CONNECT'];

/** @type {(request: any, fields: any) => void} */
function composeHead(request, fields) {
  // A script may have assigned to these since they were first checked.
  const method = requestOptions.checkMethod(request.method);
  request._composeHead(fields, `${method} ${requestOptions.checkPath(request.path)} HTTP/1.1`);
}

/** @type {(request: any, options: any) => void} */
function setFirstFields(request, options) {
  const { headers, auth, setHost = true, setDefaultHeaders = true, uniqueHeaders } = options;
  if (Array.isArray(uniqueHeaders)) request._uniqueHeaders = uniqueHeaders;
  if (!setDefaultHeaders) {
    for (const name of ['connection', 'content-length', 'transfer-encoding']) {
      request.removeHeader(name);
    }
  }
  if (Array.isArray(headers)) {
    composeHead(request, flatten(headers));
    return;
  }
  for (const name of Object.keys(headers ?? {})) request.setHeader(name, headers[name]);
  if (setHost && (setDefaultHeaders || options.setHost) && !request.getHeader('host')) {
    request.setHeader('Host', requestOptions.hostHeaderOf(options));
  }
  if (auth && !request.getHeader('authorization')) {
    const { Buffer } = require('../buffer/buffer.js');
    request.setHeader('Authorization', `Basic ${Buffer.from(auth).toString('base64')}`);
  }
  if (request.getHeader('expect')) request._implicitHeader();
}

/**
 * The signal counts until the response is over, long after the request has been written.
 * @type {(request: any, signal: any) => void}
 */
function obeySignal(request, signal) {
  require('../errors/validate.js').validateAbortSignal(signal, 'options.signal');
  const { abortError } = require('../errors/errors.js');
  const { whenAborted } = require('../stream/abort.js');
  const abort = () => request.destroy(abortError(signal));
  if (signal.aborted) abort();
  else request.once('close', whenAborted(signal, abort));
}

/** @type {(request: any, options: any) => void} */
function connectWithoutAgent(request, options) {
  let isDone = false;
  const done = (/** @type {unknown} */ error, /** @type {any} */ socket) => {
    if (!isDone) request.onSocket(socket, error);
    isDone = true;
  };
  try {
    const socket = options.createConnection({ ...options, path: options.socketPath }, done);
    if (socket) done(null, socket);
  } catch (error) {
    done(error, undefined);
  }
}

/**
 * The request is over before it had a socket.
 * @type {(request: any, error?: unknown) => void}
 */
function giveUp(request, error) {
  if (request.closed) return;
  if (error || !request.aborted) request._fail(error ?? resetError('socket hang up'));
  request._emitClose();
}

/** @type {(request: any, socket: any, error?: unknown) => void} */
function useSocket(request, socket, error) {
  if (!error && !request.destroyed) {
    new Exchange(request, socket).start();
    return;
  }
  // Nothing was written to it, so it is as good as new.
  if (socket && request.agent && !socket.destroyed && !error) socket.emit('free');
  else socket?.destroy();
  giveUp(request, request.errored ?? error);
}

class RequestMethods extends /** @type {new () => any} */ (OutgoingMessage) {
  _implicitHeader() {
    checkUnsent(this, 'render');
    composeHead(this, this._fields);
  }

  /** @type {(socket: any, error?: unknown) => void} */
  onSocket(socket, error) {
    this._isServed = true;
    nextTick(useSocket, this, socket, error);
  }

  /**
   * A request reports one error at most.
   * @param {unknown} error
   */
  _fail(error) {
    if (this._hasFailed) return;
    this._hasFailed = true;
    this.emit('error', error);
  }

  /** @param {Error} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.errored = error ?? null;
    this.res?._dump();
    if (this.socket) this.socket.destroy(error);
    else if (!this._isServed) nextTick(giveUp, this, error);
    return this;
  }

  abort() {
    if (!this.aborted) nextTick(() => this.emit('abort'));
    this.aborted = true;
    this.destroy();
  }

  /** @type {(milliseconds: number, callback?: () => void) => any} */
  setTimeout(milliseconds, callback) {
    if (this.res?.readableEnded) return this;
    requestOptions.checkDuration(milliseconds, 'msecs');
    if (callback) this.once('timeout', callback);
    this._whenConnected((socket) => socket.setTimeout?.(milliseconds));
    return this;
  }

  /** @param {() => void} [callback] */
  clearTimeout(callback) {
    this.setTimeout(0, callback);
  }

  /** @param {boolean} [enable] */
  setNoDelay(enable) {
    this._whenConnected((socket) => socket.setNoDelay?.(enable));
  }

  /** @type {(enable?: boolean, initialDelay?: number) => void} */
  setSocketKeepAlive(enable, initialDelay) {
    this._whenConnected((socket) => socket.setKeepAlive?.(enable, initialDelay));
  }

  /** @param {(socket: any) => void} use */
  _whenConnected(use) {
    this._withSocket((/** @type {any} */ socket) => {
      if (socket.connecting) socket.once('connect', () => use(socket));
      else use(socket);
    });
  }
}

/**
 * @this {any}
 * @param {any[]} values ([url], [options], [callback]). The option `_defaultAgent` stands in for
 *   http.globalAgent, and so decides the protocol.
 */
function ClientRequest(...values) {
  OutgoingMessage.call(this);
  const [options, callback] = requestOptions.readArguments(values);
  Object.assign(this, requestOptions.settle(options));
  const { agent } = this;
  this.useChunkedEncodingByDefault = !USUALLY_WITHOUT_BODY.includes(this.method);
  // With a limit on sockets, another request may be waiting for this one's.
  this.shouldKeepAlive = Boolean(agent && (agent.keepAlive || Number.isFinite(agent.maxSockets)));
  if (callback) this.once('response', callback);
  setFirstFields(this, options);

  // The signal is the request's: the socket may outlive it.
  if (options.signal) obeySignal(this, options.signal);
  delete options.signal;
  if (this.destroyed) return;
  if (agent) agent.addRequest(this, options);
  else connectWithoutAgent(this, options);
}

adoptMethods(ClientRequest, RequestMethods, {
  res: null,
  aborted: false,
  reusedSocket: false,
  maxHeadersCount: null,
  _isServed: false, // a socket, or the lack of one, is on its way
  _hasFailed: false,
});

module.exports = /** @type {any} */ (ClientRequest);
