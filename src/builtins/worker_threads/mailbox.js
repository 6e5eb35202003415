// The messages that wait for one MessagePort or BroadcastChannel, and the events that they become.
'use strict';

const { Port } = require('./binding');
const { Event } = require('../events/event.js');
const { declareInterface } = require('../events/interface.js');

/** @typedef {{data: unknown, ports: unknown[]}} Message */

/** In place of a message: the other end has closed. */
const HANG_UP = { data: /** @type {unknown} */ (undefined), ports: /** @type {unknown[]} */ ([]) };

class MessageEvent extends Event {
  #fields;

  /**
   * @param {string} type
   * @param {Record<string, any>} [options]
   */
  constructor(type, options = {}) {
    super(type, options);
    const { data = null, origin = '', lastEventId = '', source = null, ports = [] } = options;
    this.#fields = { data, origin, lastEventId, source, ports: [...ports] };
  }

  get data() {
    return this.#fields.data;
  }

  get origin() {
    return `${this.#fields.origin}`;
  }

  get lastEventId() {
    return `${this.#fields.lastEventId}`;
  }

  get source() {
    return this.#fields.source;
  }

  get ports() {
    return this.#fields.ports;
  }
}

declareInterface(MessageEvent, undefined, ({ type, data, origin, lastEventId, source, ports }) => {
  return [type, data, origin, lastEventId, source, ports];
});

class Mailbox {
  /** @type {Message[]} */
  #messages = [];
  #isStarted = false;
  isClosed = false;
  handle = new Port(() => this.#deliver());
  /** @type {Mailbox | undefined} the other end of a MessageChannel */
  peer;

  /** @param {any} owner the EventTarget that is told */
  constructor(owner) {
    this.owner = owner;
  }

  /** @param {Message} message */
  put(message) {
    if (this.isClosed) return;
    this.#messages.push(message);
    this.#count();
  }

  take() {
    const message = this.#messages.shift();
    this.#count();
    if (message !== HANG_UP) return message;
    this.close();
    return undefined;
  }

  /** @param {boolean} isStarted until it is, messages wait */
  setStarted(isStarted) {
    this.#isStarted = isStarted;
    this.#count();
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.handle.close(() => {
      this.peer?.put(HANG_UP);
      this.owner.dispatchEvent(new Event('close'));
    });
  }

  #count() {
    const canDeliver = this.#isStarted || this.#messages[0] === HANG_UP;
    this.handle.setWaiting(canDeliver ? this.#messages.length : 0);
  }

  #deliver() {
    const message = this.take();
    if (message) this.owner.dispatchEvent(new MessageEvent('message', message));
  }
}

/** @type {WeakMap<object, Mailbox>} by owner */
const mailboxes = new WeakMap();

/**
 * Gives a class `onmessage` and `onmessageerror`, each of which holds one listener.
 * @param {Function} Class
 */
function defineHandlers(Class) {
  for (const type of ['message', 'messageerror']) {
    const handlers = new WeakMap();
    Object.defineProperty(Class.prototype, `on${type}`, {
      get() {
        return handlers.get(this) ?? null;
      },
      set(handler) {
        this.removeEventListener(type, handlers.get(this));
        handlers.set(this, typeof handler === 'function' ? handler : null);
        if (typeof handler === 'function') this.addEventListener(type, handler);
      },
      configurable: true,
    });
  }
}

module.exports = { Mailbox, MessageEvent, defineHandlers, mailboxes };
