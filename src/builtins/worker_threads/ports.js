// MessageChannel: two ports, each of which receives copies of what is posted to the other.
'use strict';

const cloning = require('../../engine/library/standard/structured_clone.js');
const { codedError, invalidArgType, missingArgs } = require('../errors/errors.js');
const { validateNumber } = require('../errors/validate.js');
const { EventTarget, registries } = require('../events/event_target.js');
const { declareInterface } = require('../events/interface.js');
const { Mailbox, MessageEvent, defineHandlers, mailboxes } = require('./mailbox.js');

const FROM_CHANNEL = Symbol('from a channel');

/**
 * A listener given to `on` is passed the message, where one given to addEventListener is passed
 * the event. Each of the first kind has one of the second to stand for it.
 * @type {WeakMap<Function, Function>}
 */
const adapters = new WeakMap();

/** @param {Function} listener */
function adapterFor(listener) {
  if (typeof listener !== 'function' || adapters.has(listener)) return adapters.get(listener);
  /** @type {(this: unknown, event: unknown) => unknown} */
  const adapter = function (event) {
    return listener.call(this, event instanceof MessageEvent ? event.data : event);
  };
  adapters.set(listener, adapter);
  return adapter;
}

class MessagePort extends EventTarget {
  #mailbox;
  #isListening = false;

  /** @param {symbol} [key] */
  constructor(key) {
    super();
    if (key !== FROM_CHANNEL) {
      throw codedError(TypeError, 'ERR_CONSTRUCT_CALL_INVALID', 'Illegal constructor');
    }
    this.#mailbox = new Mailbox(this);
    mailboxes.set(this, this.#mailbox);
  }

  /** @param {...any} values the message, and what to transfer with it */
  postMessage(...values) {
    if (values.length === 0) throw missingArgs('value');
    const [value, options] = values;
    /** @type {object[][]} */
    const [ports, transfer] = [[], []];
    for (const item of Array.from(options?.transfer ?? options ?? [])) {
      (item instanceof MessagePort ? ports : transfer).push(item);
    }
    const data = cloning.structuredClone(value, { transfer }, ports);
    if (!this.#mailbox.isClosed) this.#mailbox.peer.put({ data, ports });
  }

  start() {
    this.#mailbox.setStarted(true);
  }

  /** @param {() => void} [callback] */
  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    this.#mailbox.close();
  }

  ref() {
    this.#mailbox.handle.ref();
  }

  unref() {
    this.#mailbox.handle.unref();
  }

  hasRef() {
    return this.#mailbox.handle.hasRef();
  }

  /** A port delivers messages, and holds the loop open, while somebody listens for them. */
  #followListeners() {
    const isListening = this.listenerCount('message') > 0;
    if (isListening === this.#isListening) return;
    this.#isListening = isListening;
    this.#mailbox.setStarted(isListening);
    if (isListening) this.ref();
    else this.unref();
  }

  /** @param {...any} values */
  addEventListener(...values) {
    super.addEventListener(...values);
    this.#followListeners();
  }

  /** @param {...any} values */
  removeEventListener(...values) {
    super.removeEventListener(...values);
    this.#followListeners();
  }

  /** @param {object} event */
  dispatchEvent(event) {
    const result = super.dispatchEvent(event);
    this.#followListeners();
    return result;
  }

  /** @type {(type: string, listener: Function) => this} */
  on(type, listener) {
    this.addEventListener(type, adapterFor(listener) ?? listener);
    return this;
  }

  /** @type {(type: string, listener: Function) => this} */
  once(type, listener) {
    this.addEventListener(type, adapterFor(listener) ?? listener, { once: true });
    return this;
  }

  /** @type {(type: string, listener: Function) => this} */
  off(type, listener) {
    this.removeEventListener(type, adapterFor(listener) ?? listener);
    return this;
  }

  /** @param {string} [type] */
  removeAllListeners(type) {
    const { byType } = registries.get(this);
    if (type === undefined) byType.clear();
    else byType.delete(type);
    this.#followListeners();
    return this;
  }

  /** @param {string} type */
  listenerCount(type) {
    return registries.get(this).byType.get(type)?.entries.size ?? 0;
  }

  eventNames() {
    return [...registries.get(this).byType.keys()];
  }

  /** @type {(type: string, data?: unknown) => boolean} */
  emit(type, data) {
    const isHeard = this.listenerCount(type) > 0;
    this.dispatchEvent(new MessageEvent(type, { data }));
    return isHeard;
  }

  getMaxListeners() {
    return registries.get(this).maxListeners;
  }

  /** @param {number} limit */
  setMaxListeners(limit) {
    validateNumber(limit, 'setMaxListeners', 0);
    registries.get(this).maxListeners = limit;
  }
}

const { on, off } = MessagePort.prototype;
Object.assign(MessagePort.prototype, { addListener: on, removeListener: off });
defineHandlers(MessagePort);
declareInterface(MessagePort, (port) => ({
  active: !mailboxes.get(port).isClosed,
  refed: port.hasRef(),
}));

class MessageChannel {
  constructor() {
    this.port1 = new MessagePort(FROM_CHANNEL);
    this.port2 = new MessagePort(FROM_CHANNEL);
    const [first, second] = [mailboxes.get(this.port1), mailboxes.get(this.port2)];
    first.peer = second;
    second.peer = first;
  }
}

/** @param {object} port */
function receiveMessageOnPort(port) {
  if (!mailboxes.has(port)) throw invalidArgType('port', 'MessagePort', port);
  const message = mailboxes.get(port).take();
  return message && { message: message.data };
}

cloning.copiers.set(MessagePort.prototype, () => {
  const message = 'Object that needs transfer was found in message but not listed in transferList';
  throw codedError(TypeError, 'ERR_MISSING_TRANSFERABLE_IN_TRANSFER_LIST', message);
});

module.exports = { MessageChannel, MessagePort, receiveMessageOnPort };
