// ReadableStream, with its default reader and controller (the WHATWG Streams Standard).
'use strict';

const {
  codedError,
  illegalConstructor,
  invalidArgType,
  invalidArgValue,
} = require('../errors/errors.js');
const { validateObject } = require('../errors/validate.js');
const { isIterable } = require('./status.js');
const shared = require('./web_shared.js');

const { Deferred, SizedQueue, WEB, attach, faceOf, ignore, invalidState, promised } = shared;

const lockedError = () => invalidState('ReadableStream is locked');
const detachedError = () => invalidState('The reader is not attached to a stream');

/** The workings of one ReadableStream. */
class Source {
  state = 'readable';
  /** @type {unknown} */
  error = undefined;
  isDisturbed = false;
  /** Until it is closed, fails, or is to close once its queue is empty. */
  isOpen = true;
  /** Whether start() or pull() is still at work, and whether another pull is due after it. */
  isBusy = true;
  owesPull = true;
  /** @type {any} the inner part of the reader that holds the lock */
  lock = null;
  /** @type {InstanceType<typeof Deferred>[]} */
  reads = [];
  closed = new Deferred();

  /**
   * @param {any} source
   * @param {any} strategy
   */
  constructor(source, strategy) {
    this.queue = new SizedQueue(strategy, 1);
    this.pull = promised(source, 'pull', 'source');
    this.onCancel = promised(source, 'cancel', 'source');
    this.controller = faceOf(ReadableStreamDefaultController, this);
    this.afterWork(Promise.resolve(source.start?.(this.controller)));
  }

  /** @param {Promise<unknown>} work */
  afterWork(work) {
    const onDone = () => {
      this.isBusy = false;
      if (this.owesPull) this.pullIfWanted();
    };
    work.then(onDone, (error) => this.fail(error));
  }

  wantsMore() {
    return this.isOpen && (this.reads.length > 0 || this.queue.room() > 0);
  }

  get desiredSize() {
    if (this.state === 'readable') return this.queue.room();
    return this.state === 'closed' ? 0 : null;
  }

  pullIfWanted() {
    if (!this.wantsMore()) return;
    this.owesPull = this.isBusy;
    if (this.isBusy) return;
    this.isBusy = true;
    this.afterWork(this.pull(this.controller));
  }

  /** @param {unknown} value */
  enqueue(value) {
    if (!this.isOpen) throw invalidState('Controller is already closed');
    try {
      if (this.reads.length > 0) this.reads.shift()?.resolve({ value, done: false });
      else this.queue.add(value);
    } catch (error) {
      this.fail(error);
      throw error;
    }
    this.pullIfWanted();
  }

  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    if (this.queue.entries.length === 0) this.becomeClosed();
  }

  becomeClosed() {
    this.state = 'closed';
    this.isOpen = false;
    this.closed.resolve();
    this.lock?.closed.resolve();
    for (const read of this.reads.splice(0)) read.resolve({ value: undefined, done: true });
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.state !== 'readable') return;
    this.state = 'errored';
    this.isOpen = false;
    this.error = error;
    this.queue.clear();
    this.closed.rejectQuietly(error);
    this.lock?.closed.rejectQuietly(error);
    for (const read of this.reads.splice(0)) read.reject(error);
  }

  whenClosed() {
    return this.closed.promise;
  }

  /** @returns {Promise<{value: any, done: boolean}>} */
  read() {
    this.isDisturbed = true;
    if (this.state === 'errored') return Promise.reject(this.error);
    if (this.state === 'closed') return Promise.resolve({ value: undefined, done: true });
    if (this.queue.entries.length === 0) {
      const read = new Deferred();
      this.reads.push(read);
      this.pullIfWanted();
      return read.promise;
    }
    const value = this.queue.take();
    if (!this.isOpen && this.queue.entries.length === 0) this.becomeClosed();
    else this.pullIfWanted();
    return Promise.resolve({ value, done: false });
  }

  /** @param {unknown} reason */
  cancel(reason) {
    this.isDisturbed = true;
    if (this.state === 'errored') return Promise.reject(this.error);
    if (this.state === 'closed') return Promise.resolve();
    this.queue.clear();
    this.becomeClosed();
    return this.onCancel(reason).then(ignore);
  }
}

class ReadableStreamDefaultController {
  /** @type {any} */
  [WEB];

  constructor() {
    throw illegalConstructor();
  }

  get desiredSize() {
    return this[WEB].desiredSize;
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    this[WEB].enqueue(chunk);
  }

  close() {
    if (!this[WEB].isOpen) throw invalidState('Controller is already closed');
    this[WEB].close();
  }

  /** @param {unknown} error */
  error(error) {
    this[WEB].fail(error);
  }
}

class ReadableStreamDefaultReader {
  /** @type {Source | null} */
  #source;
  /** @type {ReadableStream | undefined} */
  #stream;
  #lock = { closed: new Deferred() };

  static {
    shared.declareStreamInterface(this, (reader) => ({
      stream: reader.#stream,
      readRequests: reader.#source?.reads.length ?? 0,
      close: reader.closed,
    }));
  }

  /** @param {any} stream */
  constructor(stream) {
    if (!(stream instanceof ReadableStream))
      throw invalidArgType('stream', 'ReadableStream', stream);
    const source = sourceOf(stream);
    if (source.lock) throw lockedError();
    this.#source = source;
    this.#stream = stream;
    source.lock = this.#lock;
    if (source.state === 'closed') this.#lock.closed.resolve();
    if (source.state === 'errored') this.#lock.closed.rejectQuietly(source.error);
  }

  get closed() {
    return this.#lock.closed.promise;
  }

  read() {
    return this.#source?.read() ?? Promise.reject(detachedError());
  }

  /** @param {unknown} [reason] */
  cancel(reason) {
    return this.#source?.cancel(reason) ?? Promise.reject(detachedError());
  }

  releaseLock() {
    const source = this.#source;
    if (source === null) return;
    this.#source = source.lock = null;
    this.#stream = undefined;
    this.#lock.closed = this.#lock.closed.rejectQuietly(invalidState('Reader released'));
    for (const read of source.reads.splice(0)) read.reject(invalidState('Releasing reader'));
  }
}

/** @type {(stream: any) => Source} */
const sourceOf = (stream) => stream[WEB];

/**
 * What `for await` reads. A call waits for the one before it. As in Node, that costs microtasks
 * for every other chunk, the first included, even when there is nothing to wait for.
 */
class ChunkIterator {
  #reader;
  #preventCancel;
  #isOver = false;
  /** @type {Promise<unknown> | null} what the next call waits for */
  #latest = null;
  #hasBegun = false;

  /**
   * @param {ReadableStream} stream
   * @param {boolean} preventCancel
   */
  constructor(stream, preventCancel) {
    this.#reader = stream.getReader();
    this.#preventCancel = preventCancel;
  }

  #release() {
    this.#isOver = true;
    this.#reader.releaseLock();
  }

  /** @param {() => Promise<unknown>} act */
  #inTurn(act) {
    const result = this.#latest ? this.#latest.then(act, act) : act();
    this.#latest = result;
    return result;
  }

  next() {
    if (!this.#hasBegun) this.#latest ??= Promise.resolve();
    this.#hasBegun = true;
    const hasWaited = this.#latest !== null;
    const result = this.#inTurn(() => {
      if (this.#isOver) return Promise.resolve({ done: true, value: undefined });
      const read = this.#reader.read();
      const settle = (/** @type {boolean} */ isOver) => {
        if (isOver) this.#release();
        if (hasWaited && this.#latest === result) this.#latest = null;
      };
      read.then(
        ({ done }) => settle(done),
        () => settle(true),
      );
      return read;
    });
    return result;
  }

  /** @param {unknown} value */
  return(value) {
    return this.#inTurn(async () => {
      const cancelled = !this.#isOver && !this.#preventCancel && this.#reader.cancel(value);
      this.#release();
      if (cancelled) await cancelled;
      return { done: true, value };
    });
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

class ReadableStream {
  /**
   * @param {any} [source]
   * @param {any} [strategy]
   */
  constructor(source = {}, strategy = undefined) {
    validateObject(source, 'source');
    // A source of bytes is served as any other: only reading into the caller's buffer is missing.
    if (source.type === 'bytes')
      strategy = {
        highWaterMark: strategy?.highWaterMark ?? 0,
        size: (/** @type {Uint8Array} */ chunk) => chunk.byteLength,
      };
    else if (source.type !== undefined) throw invalidArgValue('source.type', source.type);
    attach(this, new Source(source, strategy));
  }

  /** @param {any} iterable */
  static from(iterable) {
    if (!isIterable(iterable))
      throw codedError(TypeError, 'ERR_ARG_NOT_ITERABLE', `${iterable} must be iterable`);
    const iterator = (iterable[Symbol.asyncIterator] ?? iterable[Symbol.iterator]).call(iterable);
    const pull = async (/** @type {any} */ controller) => {
      const { value, done } = await iterator.next();
      if (done) controller.close();
      else controller.enqueue(await value);
    };
    const cancel = (/** @type {unknown} */ reason) => iterator.return?.(reason);
    return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
  }

  get locked() {
    return sourceOf(this).lock !== null;
  }

  /** @param {unknown} [reason] */
  cancel(reason) {
    return this.locked ? Promise.reject(lockedError()) : sourceOf(this).cancel(reason);
  }

  /** @param {any} [options] */
  getReader(options) {
    if (options?.mode === undefined) return new ReadableStreamDefaultReader(this);
    throw invalidArgValue(
      'options.mode',
      options.mode,
      options.mode === 'byob' ? 'is not supported' : undefined,
    );
  }

  /** @type {(destination: any, options?: any) => Promise<void>} */
  pipeTo(destination, options) {
    try {
      return require('./web_pipe.js').pipeTo(this, destination, options);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** @type {(transform: any, options?: any) => ReadableStream} */
  pipeThrough(transform, options) {
    const readable = transform?.readable;
    if (!(readable instanceof ReadableStream))
      throw invalidArgType('transform.readable', 'ReadableStream', readable);
    require('./web_pipe.js').pipeTo(this, transform.writable, options).catch(ignore);
    return readable;
  }

  /** @returns {ReadableStream[]} */
  tee() {
    return require('./web_pipe.js').tee(this);
  }

  /** @param {{preventCancel?: boolean}} [options] */
  values(options) {
    return new ChunkIterator(this, Boolean(options?.preventCancel));
  }

  [Symbol.asyncIterator]() {
    return this.values();
  }
}

shared.declareStreamInterface(ReadableStreamDefaultController, () => ({}));
shared.declareStreamInterface(ReadableStream, (stream) => ({
  locked: stream.locked,
  state: stream[WEB].state,
  supportsBYOB: false,
}));

module.exports = { ReadableStream, ReadableStreamDefaultController, ReadableStreamDefaultReader };
