// One request and its response, on the client of `http` or `https`. Redirects are fetch.js's.
'use strict';

const { BODILESS_STATUSES } = require('./response.js');
const { Body } = require('./body.js');
const { Fields } = require('./headers.js');
const { ReadableStream } = require('../stream/web_readable.js');

const IDLE_CONNECTION_MS = 4000;
const SILENT_SERVER_MS = 300_000;
const MOST_CODINGS = 5;
const CODINGS = ['gzip', 'x-gzip', 'deflate'];
const METHODS_WITH_BODY = ['POST', 'PUT', 'PATCH'];
const CLIENT_OWNED_HEADERS = ['transfer-encoding', 'keep-alive', 'upgrade', 'expect'];

// A body this small is received even if the script never reads it, which frees the connection.
const READ_AHEAD = {
  highWaterMark: 64 * 1024,
  size: (/** @type {Uint8Array} */ chunk) => chunk.length,
};

/** @type {Record<string, {client: any, agent: any}>} by protocol */
const transports = {};

/** @param {string} protocol */
function transportFor(protocol) {
  if (!transports[protocol]) {
    const client =
      protocol === 'https:' ? require('../https/https.js') : require('../http/http.js');
    transports[protocol] = {
      client,
      agent: new client.Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS }),
    };
  }
  return transports[protocol];
}

/**
 * A cause with the name and code that scripts written for Node look for.
 * @type {(name: string, code: string, message: string) => Error}
 */
function failure(name, code, message) {
  return Object.assign(new Error(message), { name, code: `UND_ERR_${code}` });
}

function hangUp() {
  return failure('SocketError', 'SOCKET', 'other side closed');
}

/** @param {any} error */
function toCause(error) {
  const isHangUp = error?.code === 'ECONNRESET' && !error.syscall;
  return isHangUp ? hangUp() : error;
}

function lengthMismatch() {
  const message = 'Request body length does not match content-length header';
  return failure('RequestContentLengthMismatchError', 'REQ_CONTENT_LENGTH_MISMATCH', message);
}

/** @param {any} state of the request */
function headersToSend({ target, method, fields: given, body }) {
  const refused = CLIENT_OWNED_HEADERS.find((name) => given.map.has(name));
  if (refused) throw failure('InvalidArgumentError', 'INVALID_ARG', `invalid ${refused} header`);
  const fields = given.copy();
  const connection = fields.get('connection') ?? 'keep-alive';
  for (const name of ['host', 'connection']) fields.delete(name);
  fields.setDefault('accept', '*/*');
  fields.setDefault('accept-language', '*');
  fields.setDefault('sec-fetch-mode', 'cors');
  fields.setDefault('user-agent', 'node');
  fields.setDefault('accept-encoding', fields.map.has('range') ? 'identity' : 'gzip, deflate');
  if (!body && METHODS_WITH_BODY.includes(method)) fields.set('content-length', '0');
  else if (!body) fields.delete('content-length');
  else if (body.source) fields.setDefault('content-length', `${body.source.size}`);
  else if (!fields.map.has('content-length')) fields.set('transfer-encoding', 'chunked');
  return { host: target.host, connection, ...fields.toObject() };
}

/**
 * Bytes beyond a stated length would be read by the server as another request.
 * @type {(outgoing: any, body: Body) => Promise<void>}
 */
async function sendBody(outgoing, body) {
  let left = Number(outgoing.getHeader('content-length') ?? Infinity);
  if (body.source) {
    if (body.source.size !== left) throw lengthMismatch();
    outgoing.end(await body.source.bytes());
    return;
  }
  const reader = body.stream.getReader();
  outgoing.once('close', () => reader.cancel().catch(() => {}));
  for (let step = await reader.read(); !step.done; step = await reader.read()) {
    left -= Buffer.byteLength(step.value);
    if (!(left >= 0)) throw lengthMismatch();
    if (!outgoing.write(step.value))
      await new Promise((resolve) => outgoing.once('drain', resolve));
  }
  if (left > 0 && left !== Infinity) throw lengthMismatch();
  outgoing.end();
}

/**
 * The decoder is chosen by the first byte, for some servers send "deflate" without its header.
 * @type {(input: any, coding: string, fail: (error: Error) => void) => any}
 */
function decoded(input, coding, fail) {
  const zlib = require('../zlib/zlib.js');
  const output = new (require('../stream/pass_through.js'))();
  const endEmpty = () => output.end();
  input.once('end', endEmpty).once('data', (/** @type {Buffer} */ first) => {
    const deflate = (first[0] & 0x0f) === 8 ? 'Inflate' : 'InflateRaw';
    const decoder = new zlib[coding === 'deflate' ? deflate : 'Gunzip']({
      finishFlush: zlib.constants.Z_SYNC_FLUSH,
    });
    decoder.on('error', fail).write(first);
    input.off('end', endEmpty).pipe(decoder).pipe(output);
  });
  return output;
}

/** @param {Fields} fields */
function codingsToUndo(fields) {
  const codings = fields.get('content-encoding')?.toLowerCase().split(',') ?? [];
  if (codings.length > MOST_CODINGS) {
    throw new Error(`more than ${MOST_CODINGS} content-encodings in response`);
  }
  const names = codings.map((coding) => coding.trim()).reverse();
  return names.every((name) => CODINGS.includes(name)) ? names : [];
}

/** @type {WeakMap<object, Set<Exchange>>} */
const abortable = new WeakMap();

/**
 * Those that the signal would stop. They share one listener, for many would draw a warning.
 * @param {any} signal
 */
function exchangesOf(signal) {
  if (!abortable.has(signal)) {
    /** @type {Set<Exchange>} */
    const exchanges = new Set();
    signal.addEventListener('abort', () => exchanges.forEach((one) => one.stop(signal.reason)));
    abortable.set(signal, exchanges);
  }
  return abortable.get(signal);
}

/** From the request's start to the end of the response's body. */
class Exchange {
  /** @param {any} state of the request */
  constructor(state) {
    const { target, method, body, givenSignal } = state;
    const { client, agent } = transportFor(target.protocol);
    this.state = state;
    this.outgoing = client.request({
      agent,
      method,
      hostname: target.hostname.replace(/^\[|\]$/g, ''),
      port: target.port,
      path: target.pathname + target.search,
      headers: headersToSend(state),
    });

    /** @type {(error: unknown) => void} tells fetch at first, and later the body's reader */
    this.report = undefined;
    this.failureMessage = 'fetch failed';
    /** @type {Promise<{status: number, statusText: string, fields: Fields, body: Body | null}>} */
    this.response = new Promise((resolve, reject) => {
      this.report = reject;
      this.outgoing.on('response', (/** @type {any} */ incoming) => {
        try {
          resolve(this.receive(incoming));
        } catch (error) {
          this.fail(error);
        }
      });
    });

    this.fail = (/** @type {unknown} */ cause) =>
      this.stop(new TypeError(this.failureMessage, { cause: toCause(cause) }));
    this.stoppedTogether = givenSignal ? exchangesOf(givenSignal).add(this) : undefined;
    this.outgoing.on('error', this.fail);
    // As after "101 Switching Protocols", which is neither a response nor an error.
    this.outgoing.on('close', () => this.incoming ?? this.fail(hangUp()));
    this.outgoing.setTimeout(SILENT_SERVER_MS, () => this.onSilence());
    if (body) sendBody(this.outgoing, body).catch(this.fail);
    else this.outgoing.end();
  }

  onSilence() {
    if (!this.incoming)
      this.fail(failure('HeadersTimeoutError', 'HEADERS_TIMEOUT', 'Headers Timeout Error'));
    else if (!this.incoming.isPaused())
      this.fail(failure('BodyTimeoutError', 'BODY_TIMEOUT', 'Body Timeout Error'));
  }

  finish() {
    this.stoppedTogether?.delete(this);
    this.report = () => {};
  }

  /** @param {unknown} error */
  stop(error) {
    this.report(error);
    this.finish();
    if (!this.incoming?.readableEnded) this.outgoing.destroy();
  }

  /** @param {any} incoming */
  receive(incoming) {
    const { statusCode: status, statusMessage: statusText, rawHeaders } = incoming;
    this.incoming = incoming.on('error', this.fail);
    const fields = new Fields();
    for (let i = 0; i < rawHeaders.length; i += 2)
      fields.append(rawHeaders[i].toLowerCase(), rawHeaders[i + 1]);
    if (this.state.method === 'HEAD' || BODILESS_STATUSES.includes(status)) {
      incoming.resume();
      this.finish();
      return { status, statusText, fields, body: /** @type {Body} */ (null) };
    }
    let content = incoming;
    for (const coding of codingsToUndo(fields)) content = decoded(content, coding, this.fail);
    return { status, statusText, fields, body: new Body(null, this.toWebStream(content)) };
  }

  /** @param {any} content */
  toWebStream(content) {
    /** @type {any} */
    let controller;
    let isOpen = true;
    const source = {
      start: (/** @type {unknown} */ given) => (controller = given),
      pull: () => content.resume(),
      cancel: () => this.stop(undefined),
    };
    const stream = new ReadableStream(source, READ_AHEAD);
    this.failureMessage = 'terminated';
    this.report = (error) => {
      isOpen = false;
      controller.error(error);
    };
    content.on('data', (/** @type {Buffer} */ { buffer, byteOffset, length }) => {
      if (!isOpen) return;
      controller.enqueue(new Uint8Array(buffer.slice(byteOffset, byteOffset + length)));
      if (controller.desiredSize <= 0) content.pause();
    });
    content.on('end', () => {
      if (isOpen) controller.close();
      this.finish();
    });
    return stream;
  }
}

module.exports = { Exchange };
