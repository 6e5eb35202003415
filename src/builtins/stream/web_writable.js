// WritableStream, with its writer and controller (the WHATWG Streams Standard).
//
// A stream that fails is 'erroring' until its sink has finished what it was doing, then 'errored'.
'use strict';

const { illegalConstructor, invalidArgType, invalidArgValue } = require('../errors/errors.js');
const { validateObject } = require('../errors/validate.js');
const shared = require('./web_shared.js');

const { Deferred, SizedQueue, WEB, attach, faceOf, invalidState, promised } = shared;

/** @typedef {InstanceType<typeof Deferred>} Request */

const lockedError = () => invalidState('WritableStream is locked');
const detachedError = () => invalidState('Writer is not bound to a WritableStream');

/** The workings of one WritableStream. */
class Sink {
  state = 'writable';
  /** @type {unknown} */
  error = undefined;
  /** Whether start(), write() or close() is still at work. */
  isBusy = true;
  /** @type {any} the inner part of the writer that holds the lock */
  lock = null;
  /** @type {Request[]} one for each chunk in the queue */
  writes = [];
  /** @type {Request | null} */
  closing = null;
  /** @type {Request | null} */
  aborting = null;
  /** Whether it is abort() that is ending the stream, so that the sink is to be told. */
  isAborted = false;
  closed = new Deferred();
  aborter = new (require('../events/abort.js').AbortController)();

  /**
   * @param {WritableStream} face
   * @param {any} sink
   * @param {any} strategy
   */
  constructor(face, sink, strategy) {
    this.face = face;
    attach(face, this); // before start(), which can see the face
    this.queue = new SizedQueue(strategy, 1);
    this.onWrite = promised(sink, 'write', 'sink');
    this.onClose = promised(sink, 'close', 'sink');
    this.onAbort = promised(sink, 'abort', 'sink');
    this.controller = faceOf(WritableStreamDefaultController, this);
    this.work(Promise.resolve(sink.start?.(this.controller)), null, shared.ignore);
  }

  isFull() {
    return this.state === 'writable' && !this.closing && this.queue.room() <= 0;
  }

  /** @type {(outcome: Promise<unknown>, request: Request | null, onSuccess: () => void) => void} */
  work(outcome, request, onSuccess) {
    const succeed = () => {
      request?.resolve();
      this.isBusy = false;
      onSuccess();
      this.advance();
    };
    const fail = (/** @type {unknown} */ error) => {
      request?.reject(error);
      this.isBusy = false;
      this.fail(error);
      this.advance();
    };
    outcome.then(succeed, fail);
  }

  advance() {
    if (this.isBusy) return;
    if (this.state === 'erroring') {
      this.becomeErrored();
    } else if (this.state === 'writable' && this.writes.length > 0) {
      this.isBusy = true;
      const request = this.writes.shift() ?? null;
      this.work(this.onWrite(this.queue.entries[0].chunk, this.controller), request, () => {
        this.queue.take();
        if (this.state === 'writable' && !this.isFull()) this.lock?.ready.resolve();
      });
    } else if (this.state === 'writable' && this.closing) {
      this.isBusy = true;
      this.work(this.onClose(), this.closing, () => this.becomeClosed());
    }
  }

  becomeClosed() {
    this.state = 'closed';
    this.aborting?.resolve();
    this.closed.resolve();
    this.lock?.closed.resolve();
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.state !== 'writable') return;
    this.state = 'erroring';
    this.error = error;
    if (this.lock) this.lock.ready = this.lock.ready.rejectQuietly(error);
    this.advance();
  }

  becomeErrored() {
    const { error, aborting } = this;
    this.state = 'errored';
    this.queue.clear();
    for (const write of this.writes.splice(0)) write.reject(error);
    const announce = () => {
      this.closing?.reject(error);
      this.closed.rejectQuietly(error);
      this.lock?.closed.rejectQuietly(error);
    };
    if (!this.isAborted) {
      aborting?.reject(error);
      announce();
      return;
    }
    /** @type {(method: 'resolve' | 'reject', value?: unknown) => void} */
    const settle = (method, value) => {
      aborting?.[method](value);
      announce();
    };
    this.onAbort(error).then(
      () => settle('resolve'),
      (thrown) => settle('reject', thrown),
    );
  }

  whenClosed() {
    return this.closed.promise;
  }

  /** @param {unknown} chunk */
  write(chunk) {
    if (this.state !== 'errored' && this.closing)
      return Promise.reject(invalidState('WritableStream is closed'));
    if (this.state !== 'writable') return Promise.reject(this.error);
    const request = new Deferred();
    this.writes.push(request);
    try {
      this.queue.add(chunk);
    } catch (error) {
      this.fail(error);
    }
    if (this.isFull() && !this.lock.ready.isPending) this.lock.ready = new Deferred();
    this.advance();
    return request.promise;
  }

  close() {
    if (this.state === 'closed' || this.state === 'errored')
      return Promise.reject(invalidState('WritableStream is closed'));
    if (this.closing) return Promise.reject(invalidState('Failure to close WritableStream'));
    this.closing = new Deferred();
    this.lock?.ready.resolve();
    this.advance();
    return this.closing.promise;
  }

  /** @param {unknown} reason */
  abort(reason) {
    if (this.state === 'closed' || this.state === 'errored') return Promise.resolve();
    this.aborter.abort(reason);
    this.aborting ??= new Deferred();
    this.isAborted ||= this.state === 'writable';
    this.fail(reason);
    return this.aborting.promise;
  }
}

class WritableStreamDefaultController {
  /** @type {any} */
  [WEB];

  constructor() {
    throw illegalConstructor();
  }

  get signal() {
    return this[WEB].aborter.signal;
  }

  /** @param {unknown} error */
  error(error) {
    this[WEB].fail(error);
  }
}

class WritableStreamDefaultWriter {
  /** @type {Sink | null} */
  #sink;
  #lock = { ready: new Deferred(), closed: new Deferred() };

  static {
    shared.declareStreamInterface(this, (writer) => ({
      stream: writer.#sink?.face,
      close: writer.closed,
      ready: writer.ready,
      desiredSize: writer.#sink ? writer.desiredSize : null,
    }));
  }

  /** @param {any} stream */
  constructor(stream) {
    if (!(stream instanceof WritableStream))
      throw invalidArgType('stream', 'WritableStream', stream);
    const sink = sinkOf(stream);
    if (sink.lock) throw lockedError();
    this.#sink = sink;
    const { ready, closed } = (sink.lock = this.#lock);
    if (sink.state.startsWith('error')) ready.rejectQuietly(sink.error);
    else if (!sink.isFull()) ready.resolve();
    if (sink.state === 'closed') closed.resolve();
    if (sink.state === 'errored') closed.rejectQuietly(sink.error);
  }

  get closed() {
    return this.#lock.closed.promise;
  }

  get ready() {
    return this.#lock.ready.promise;
  }

  get desiredSize() {
    if (this.#sink === null) throw detachedError();
    if (this.#sink.state === 'writable') return this.#sink.queue.room();
    return this.#sink.state === 'closed' ? 0 : null;
  }

  /** @param {unknown} [chunk] */
  write(chunk) {
    return this.#sink?.write(chunk) ?? Promise.reject(detachedError());
  }

  close() {
    return this.#sink?.close() ?? Promise.reject(detachedError());
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    return this.#sink?.abort(reason) ?? Promise.reject(detachedError());
  }

  releaseLock() {
    if (this.#sink === null) return;
    this.#sink = this.#sink.lock = null;
    const error = invalidState('Writer has been released');
    this.#lock.ready = this.#lock.ready.rejectQuietly(error);
    this.#lock.closed = this.#lock.closed.rejectQuietly(error);
  }
}

/** @type {(stream: any) => Sink} */
const sinkOf = (stream) => stream[WEB];

class WritableStream {
  /**
   * @param {any} [sink]
   * @param {any} [strategy]
   */
  constructor(sink = {}, strategy = undefined) {
    validateObject(sink, 'sink');
    if (sink.type !== undefined) throw invalidArgValue('type', sink.type, undefined, RangeError);
    new Sink(this, sink, strategy);
  }

  get locked() {
    return sinkOf(this).lock !== null;
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    return this.locked ? Promise.reject(lockedError()) : sinkOf(this).abort(reason);
  }

  close() {
    return this.locked ? Promise.reject(lockedError()) : sinkOf(this).close();
  }

  getWriter() {
    return new WritableStreamDefaultWriter(this);
  }
}

shared.declareStreamInterface(WritableStreamDefaultController, (controller) => ({
  stream: controller[WEB].face,
}));
shared.declareStreamInterface(WritableStream, (stream) => ({
  locked: stream.locked,
  state: stream[WEB].state,
}));

module.exports = { WritableStream, WritableStreamDefaultController, WritableStreamDefaultWriter };
