// EventEmitterAsyncResource: an emitter whose listeners run in the context in which it was made.
'use strict';

const { AsyncResource } = require('../async_hooks/async_hooks.js');
const EventEmitter = require('./events.js');

/** @type {any} */
const Base = EventEmitter;

class EventEmitterAsyncResource extends Base {
  #resource;

  /** @param {string | {name?: string}} [options] */
  constructor(options) {
    super(typeof options === 'string' ? undefined : options);
    const name = typeof options === 'string' ? options : (options?.name ?? new.target.name);
    this.#resource = Object.assign(new AsyncResource(name), { eventEmitter: this });
  }

  /** @param {...unknown} values */
  emit(...values) {
    return this.#resource.runInAsyncScope(super.emit, this, ...values);
  }

  emitDestroy() {
    this.#resource.emitDestroy();
  }

  get asyncId() {
    return this.#resource.asyncId();
  }

  get asyncResource() {
    return this.#resource;
  }
}

module.exports = { EventEmitterAsyncResource };
