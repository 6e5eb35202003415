// node:domain, which Node has deprecated and gulp still uses. A domain is an emitter that gets the
// uncaught exceptions of the code that it runs, and of every callback that comes of that code.
'use strict';

const { AsyncLocalStorage } = require('../async_hooks/async_hooks.js');
const EventEmitter = require('../events/events.js');
const { catchers } = require('../process/lifecycle.js');

/** Holds `{domain, outer}` for the innermost domain, where `outer` is the same for the next. */
const storage = new AsyncLocalStorage();

/** @type {(object: any, domain: Domain | null) => void} */
function assign(object, domain) {
  Object.defineProperty(object, 'domain', { value: domain, writable: true, configurable: true });
}

/** @type {(domain: Domain, error: unknown, details: object) => boolean} */
function report(domain, error, details) {
  if (Object(error) === error) assign(Object.assign(error, details), domain);
  return domain.emit('error', error);
}

/** @type {any} */
const Base = EventEmitter;

class Domain extends Base {
  /** @type {object[]} */
  members = [];

  enter() {
    storage.enterWith({ domain: this, outer: storage.getStore() });
  }

  exit() {
    let level = storage.getStore();
    while (level && level.domain !== this) level = level.outer;
    if (level) storage.enterWith(level.outer);
  }

  /** @type {(callback: Function, ...values: unknown[]) => unknown} */
  run(callback, ...values) {
    return this.bind(callback).apply(this, values);
  }

  /** @param {Function} callback */
  bind(callback) {
    const domain = this;
    /** @type {(this: unknown, ...values: unknown[]) => unknown} */
    return function (...values) {
      domain.enter();
      const result = callback.apply(this, values);
      domain.exit(); // not if it threw: the exception must still find its domain
      return result;
    };
  }

  /** @param {Function} callback is passed all but the error, which goes to the domain */
  intercept(callback) {
    const domain = this;
    const bound = this.bind(callback);
    /** @type {(this: unknown, error: unknown, ...values: unknown[]) => unknown} */
    return function (error, ...values) {
      if (!(error instanceof Error)) return bound.apply(this, values);
      return void report(domain, error, { domainBound: callback, domainThrown: false });
    };
  }

  /** @param {any} emitter */
  add(emitter) {
    emitter.domain?.remove(emitter);
    assign(emitter, this);
    this.members.push(emitter);
  }

  /** @param {any} emitter */
  remove(emitter) {
    emitter.domain = null;
    this.members = this.members.filter((member) => member !== emitter);
  }
}

const { emit } = EventEmitter.prototype;

/** @type {(this: any, type: string, ...values: unknown[]) => boolean} */
EventEmitter.prototype.emit = function (type, ...values) {
  const { domain } = this;
  if (!(domain instanceof Domain) || this === process) return emit.call(this, type, ...values);
  if (type === 'error' && this.listenerCount(type) === 0) {
    report(domain, values[0], { domainEmitter: this, domainThrown: false });
    return false;
  }
  return /** @type {boolean} */ (domain.bind(emit).call(this, type, ...values));
};

// What a domain's own listener throws goes to the domain around it.
catchers.domain = (error) => {
  let hasThrown = false;
  for (let level = storage.getStore(); level; level = level.outer) {
    if (level.domain.listenerCount('error') === 0) continue;
    storage.enterWith(level.outer);
    try {
      return report(level.domain, error, { domainThrown: true });
    } catch (failure) {
      [error, hasThrown] = [failure, true];
    } finally {
      storage.enterWith(undefined);
    }
  }
  if (hasThrown) throw error;
  return false;
};

const create = () => new Domain();
const get = () => storage.getStore()?.domain;

module.exports = { Domain, create, createDomain: create };
Object.defineProperty(module.exports, 'active', { get, enumerable: true });
Object.defineProperty(process, 'domain', { get, set() {}, enumerable: true, configurable: true });
