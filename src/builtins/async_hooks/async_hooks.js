// node:async_hooks: values that follow a piece of work from callback to callback.
'use strict';

const { getContext, setContext } = require('./binding');
const { absent } = require('../errors/absent.js');
const { validateFunction, validateString } = require('../errors/validate.js');

/** @typedef {import('./binding').Context} Context */

/** @type {(context: Context, fn: Function, receiver: unknown, args: unknown[]) => any} */
function callIn(context, fn, receiver, args) {
  const outer = getContext();
  setContext(context);
  try {
    return Reflect.apply(fn, receiver, args);
  } finally {
    setContext(outer);
  }
}

let lastId = 1;

/** Remembers the context in which it was made, for callbacks that a library queues by itself. */
class AsyncResource {
  #context = getContext();
  #id = ++lastId;

  /** @param {string} type */
  constructor(type) {
    validateString(type, 'type');
  }

  /** @type {(fn: Function, receiver?: unknown, ...args: unknown[]) => any} */
  runInAsyncScope(fn, receiver, ...args) {
    return callIn(this.#context, fn, receiver, args);
  }

  /** @type {(fn: Function, receiver?: unknown) => Function} */
  bind(fn, receiver) {
    validateFunction(fn, 'fn');
    const context = this.#context;
    /** @type {(this: unknown, ...args: unknown[]) => any} */
    const bound = function (...args) {
      return callIn(context, fn, receiver === undefined ? this : receiver, args);
    };
    return Object.defineProperty(bound, 'length', { value: fn.length });
  }

  /** @type {(fn: Function, type?: string, receiver?: unknown) => Function} */
  static bind(fn, type, receiver) {
    return new AsyncResource(type ?? 'bound').bind(fn, receiver);
  }

  asyncId() {
    return this.#id;
  }

  /** There are no hooks to tell. */
  emitDestroy() {
    return this;
  }
}

class AsyncLocalStorage {
  #key = {};

  /** @param {unknown} store */
  #contextWith(store) {
    return new Map(getContext()).set(this.#key, store);
  }

  /** @returns {any} */
  getStore() {
    return getContext()?.get(this.#key);
  }

  /** @type {(store: unknown, fn: Function, ...args: unknown[]) => any} */
  run(store, fn, ...args) {
    return callIn(this.#contextWith(store), fn, null, args);
  }

  /** @type {(fn: Function, ...args: unknown[]) => any} */
  exit(fn, ...args) {
    return this.run(undefined, fn, ...args);
  }

  /** @param {unknown} store */
  enterWith(store) {
    setContext(this.#contextWith(store));
  }

  /** Every context made so far knows this storage by a key that it has now given up. */
  disable() {
    this.#key = {};
  }

  /** @param {Function} fn */
  static bind(fn) {
    return AsyncResource.bind(fn);
  }

  static snapshot() {
    /** @type {(fn: Function, ...args: unknown[]) => any} */
    const call = (fn, ...args) => fn(...args);
    return AsyncResource.bind(call);
  }
}

const HOOKS = 'createHook executionAsyncId executionAsyncResource triggerAsyncId';

module.exports = {
  AsyncLocalStorage,
  AsyncResource,
  ...absent('async_hooks', HOOKS, '`rondo trace` shows each callback and its cause'),
};
