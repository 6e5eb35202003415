// toWeb and fromWeb: each kind of stream as the other, with backpressure and failure going
// both ways.
'use strict';

const { AbortError, invalidArgType } = require('../errors/errors.js');
const { nextTick } = require('../timers/binding');
const { finished } = require('./finished.js');
const { WEB, destroy, hasReadableSide, hasWritableSide } = require('./status.js');
const web = require('./web.js');

/** @typedef {(error?: any) => void} Callback */

/** @param {any} error */
function asAbort(error) {
  return error?.code === 'ERR_STREAM_PREMATURE_CLOSE'
    ? new AbortError(undefined, { cause: error })
    : error;
}

/**
 * On a tick, so that what the callback throws is an uncaught exception and not a rejection.
 * @type {(promise: Promise<unknown>, callback: Callback) => void}
 */
function callAfter(promise, callback) {
  promise.then(
    () => nextTick(callback),
    (error) => nextTick(callback, error ?? new AbortError()),
  );
}

/** @type {(stream: any, options?: any) => any} */
function readableToWeb(stream, options) {
  if (!hasReadableSide(stream)) throw invalidArgType('streamReadable', 'stream.Readable', stream);
  const { readableObjectMode: objectMode, readableHighWaterMark: highWaterMark } = stream;
  const size = (/** @type {any} */ chunk) => (objectMode ? 1 : chunk.length);
  const result = new web.ReadableStream(
    {
      pull: () => stream.resume(),
      cancel: (/** @type {unknown} */ reason) => destroy(stream, reason),
    },
    options?.strategy ?? { highWaterMark, size },
  );
  const source = result[WEB];
  finished(stream, { writable: false }, (/** @type {unknown} */ error) =>
    error ? source.fail(asAbort(error)) : source.close(),
  );
  stream.pause().on('data', (/** @type {any} */ chunk) => {
    if (!source.isOpen) return;
    source.enqueue(objectMode || typeof chunk === 'string' ? chunk : new Uint8Array(chunk));
    if (!source.wantsMore()) stream.pause();
  });
  return result;
}

/** @type {(stream: any) => any} */
function writableToWeb(stream) {
  if (!hasWritableSide(stream)) throw invalidArgType('streamWritable', 'stream.Writable', stream);
  /** @type {Callback | undefined} */
  let wake;
  /** @type {() => Promise<void>} */
  const wait = () =>
    new Promise((resolve, reject) => (wake = (error) => (error ? reject(error) : resolve())));
  const sink = {
    write: (/** @type {unknown} */ chunk) => stream.write(chunk) || wait(),
    close: () => stream.writableFinished || (stream.end() && wait()),
    abort: (/** @type {unknown} */ reason) => destroy(stream, reason),
  };
  const size = (/** @type {any} */ chunk) => (stream.writableObjectMode ? 1 : (chunk?.length ?? 1));
  const result = new web.WritableStream(sink, {
    highWaterMark: stream.writableHighWaterMark,
    size,
  });
  stream.on('drain', () => wake?.());
  finished(stream, { readable: false }, (/** @type {unknown} */ error) => {
    wake?.(asAbort(error));
    if (error || !result[WEB].closing) result[WEB].fail(asAbort(error) ?? new AbortError());
  });
  return result;
}

/** @type {(stream: any, source: any, name: string) => (error: unknown) => Promise<unknown>} */
function readFrom(stream, source, name) {
  if (!(source instanceof web.ReadableStream)) throw invalidArgType(name, 'ReadableStream', source);
  const reader = source.getReader();
  const fail = (/** @type {unknown} */ error) => stream.destroy(error);
  const onStep = (/** @type {any} */ { value, done }) => stream.push(done ? null : value);
  stream._read = () => reader.read().then(onStep).catch(fail);
  reader.closed.catch(fail);
  return (error) => reader.cancel(error);
}

/** @type {(stream: any, sink: any, name: string) => (error: unknown) => Promise<unknown>} */
function writeTo(stream, sink, name) {
  if (!(sink instanceof web.WritableStream)) throw invalidArgType(name, 'WritableStream', sink);
  const writer = sink.getWriter();
  /** @type {(chunk: unknown, encoding: string, callback: Callback) => void} */
  stream._write = (chunk, _encoding, callback) => callAfter(writer.write(chunk), callback);
  stream._final = (/** @type {Callback} */ callback) => callAfter(writer.close(), callback);
  writer.closed.catch((/** @type {unknown} */ error) => stream.destroy(error));
  return (error) => writer.abort(error);
}

/** @type {(stream: any, ...stops: ((error: unknown) => Promise<unknown>)[]) => any} */
function stopOnDestroy(stream, ...stops) {
  /** @type {(error: unknown, callback: Callback) => void} */
  stream._destroy = (error, callback) => {
    callAfter(Promise.all(stops.map((stop) => stop(error))), (thrown) => callback(error ?? thrown));
  };
  return stream;
}

const readable = {
  toWeb: readableToWeb,
  /** @type {(source: any, options?: any) => any} */
  fromWeb(source, options) {
    const stream = new (require('./readable.js'))(options);
    return stopOnDestroy(stream, readFrom(stream, source, 'readableStream'));
  },
};

const writable = {
  toWeb: writableToWeb,
  /** @type {(sink: any, options?: any) => any} */
  fromWeb(sink, options) {
    const stream = new (require('./writable.js'))(options);
    return stopOnDestroy(stream, writeTo(stream, sink, 'writableStream'));
  },
};

const duplex = {
  /** @param {any} stream */
  toWeb: (stream) => ({ writable: writableToWeb(stream), readable: readableToWeb(stream) }),
  /** @type {(pair: any, options?: any) => any} */
  fromWeb(pair, options) {
    const stream = new (require('./duplex.js'))({ allowHalfOpen: false, ...options });
    const stopReading = readFrom(stream, pair?.readable, 'pair.readable');
    return stopOnDestroy(stream, stopReading, writeTo(stream, pair.writable, 'pair.writable'));
  },
};

module.exports = { duplex, readable, writable };
