// Events as promises: `await once(emitter, type)` and `for await (... of on(emitter, type))`.
'use strict';

const { abortError, invalidArgType } = require('../errors/errors.js');
const validate = require('../errors/validate.js');

/** Listeners on any number of emitters and event targets, which are removed together. */
class Subscriptions {
  constructor() {
    /** @type {(() => void)[]} */
    this.removers = [];
  }

  /**
   * @param {any} source
   * @param {string | symbol} type
   * @param {(...values: any[]) => void} listener
   * @param {'on' | 'once'} [method]
   */
  add(source, type, listener, method = 'on') {
    if (typeof source?.on === 'function') {
      source[method](type, listener);
      this.removers.push(() => source.removeListener(type, listener));
    } else if (typeof source?.addEventListener === 'function') {
      source.addEventListener(type, listener);
      this.removers.push(() => source.removeEventListener(type, listener));
    } else {
      throw invalidArgType('emitter', 'EventEmitter', source);
    }
  }

  /**
   * Listens for what ends a wait for `type` badly: an error event, or the signal.
   * @param {any} source
   * @param {string | symbol} type
   * @param {any} signal
   * @param {(error: unknown) => void} fail
   */
  addFailures(source, type, signal, fail) {
    if (type !== 'error' && typeof source.on === 'function') this.add(source, 'error', fail);
    if (!signal) return;
    const subscription = addAbortListener(signal, () => fail(abortError(signal)));
    this.removers.push(subscription[DISPOSE]);
  }

  removeAll() {
    for (const remove of this.removers.splice(0)) remove();
  }
}

/** An option of `on`: give each event's first argument, and not an array of them all. */
const FIRST_VALUE_ONLY = Symbol('first value only');

/** @type {symbol} */
const DISPOSE = Object(Symbol).dispose ?? Symbol.for('nodejs.dispose');

/**
 * The signal among the options. Throws if it has already fired.
 * @param {any} options
 */
function signalOf(options) {
  validate.validateObject(options, 'options');
  const { signal } = options;
  validate.validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortError(signal);
  return signal;
}

/**
 * Calls the listener when the signal fires, even if another listener stops the event.
 * @param {any} signal
 * @param {() => void} listener
 */
function addAbortListener(signal, listener) {
  if (signal === undefined) throw invalidArgType('signal', 'AbortSignal', signal);
  validate.validateAbortSignal(signal, 'signal');
  validate.validateFunction(listener, 'listener');
  const { UNSTOPPABLE } = require('./event_target.js');
  if (signal.aborted) Promise.resolve().then(() => listener());
  else signal.addEventListener('abort', listener, { once: true, [UNSTOPPABLE]: true });
  return { [DISPOSE]: () => signal.removeEventListener('abort', listener) };
}

/**
 * Async, as in Node, where the result therefore arrives two microtasks later than it could.
 * @param {any} source
 * @param {string | symbol} type
 * @param {object} [options]
 * @returns {Promise<unknown[]>}
 */
async function once(source, type, options = {}) {
  const signal = signalOf(options);
  const subscriptions = new Subscriptions();
  return new Promise((resolve, reject) => {
    const succeed = (/** @type {unknown[]} */ ...values) => {
      subscriptions.removeAll();
      resolve(values);
    };
    subscriptions.add(source, type, succeed, 'once');
    subscriptions.addFailures(source, type, signal, (error) => {
      subscriptions.removeAll();
      reject(error);
    });
  });
}

/** The iterator that `on` returns. At most one of its two queues holds anything. */
class EventIterator {
  #source;
  #highWaterMark;
  #lowWaterMark;
  #subscriptions = new Subscriptions();
  /** @type {any[]} */
  #events = [];
  /** @type {any[]} */
  #readers = [];
  #isPaused = false;
  #isClosed = false;
  /** @type {unknown[]} the error, if any, that follows the queued events */
  #errors = [];

  /**
   * @param {any} source
   * @param {string | symbol} type
   * @param {any} options
   */
  constructor(source, type, options) {
    const signal = signalOf(options);
    this.#source = source;
    this.#highWaterMark = options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER;
    this.#lowWaterMark = options.lowWaterMark ?? options.lowWatermark ?? 1;
    validate.validateInteger(this.#highWaterMark, 'options.highWaterMark', 1);
    validate.validateInteger(this.#lowWaterMark, 'options.lowWaterMark', 1);

    this.#subscriptions.add(source, type, (...values) =>
      this.#deliver(options[FIRST_VALUE_ONLY] ? values[0] : values),
    );
    this.#subscriptions.addFailures(source, type, signal, (error) => this.#fail(error));
    for (const last of options.close ?? [])
      this.#subscriptions.add(source, last, () => this.return());
  }

  /** @param {unknown} value */
  #deliver(value) {
    if (this.#readers.length > 0) return this.#readers.shift().resolve({ value, done: false });
    this.#events.push(value);
    if (this.#isPaused || this.#events.length <= this.#highWaterMark) return;
    this.#isPaused = true;
    this.#source.pause();
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#readers.length > 0) this.#readers.shift().reject(error);
    else this.#errors = [error];
    this.return();
  }

  next() {
    if (this.#events.length > 0) {
      const value = this.#events.shift();
      if (this.#isPaused && this.#events.length < this.#lowWaterMark) {
        this.#isPaused = false;
        this.#source.resume();
      }
      return Promise.resolve({ value, done: false });
    }
    if (this.#errors.length > 0) return Promise.reject(this.#errors.pop());
    if (this.#isClosed) return this.return();
    return new Promise((resolve, reject) => this.#readers.push({ resolve, reject }));
  }

  return() {
    this.#subscriptions.removeAll();
    this.#isClosed = true;
    /** @type {IteratorResult<unknown[], undefined>} */
    const end = { value: undefined, done: true };
    while (this.#readers.length > 0) this.#readers.shift().resolve(end);
    return Promise.resolve(end);
  }

  /** @param {unknown} error */
  throw(error) {
    if (error instanceof Error) return this.#fail(error);
    throw invalidArgType('EventEmitter.AsyncIterator', 'Error', error);
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

/**
 * @param {any} source
 * @param {string | symbol} type
 * @param {object} [options]
 */
function on(source, type, options = {}) {
  return new EventIterator(source, type, options);
}

module.exports = { FIRST_VALUE_ONLY, addAbortListener, on, once };
