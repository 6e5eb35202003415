// BroadcastChannel: what is posted to one goes to every other of the same name.
'use strict';

const { structuredClone } = require('../../engine/library/standard/structured_clone.js');
const { missingArgs } = require('../errors/errors.js');
const { DOMException } = require('../events/dom_exception.js');
const { EventTarget } = require('../events/event_target.js');
const { declareInterface } = require('../events/interface.js');
const { Mailbox, defineHandlers, mailboxes } = require('./mailbox.js');

/** @type {Map<string, Set<Mailbox>>} the open ones, by name */
const groups = new Map();

class BroadcastChannel extends EventTarget {
  #name;
  #mailbox;

  /** @param {string} name */
  constructor(name) {
    super();
    if (arguments.length === 0) throw missingArgs('name');
    this.#name = `${name}`;
    this.#mailbox = new Mailbox(this);
    this.#mailbox.setStarted(true);
    mailboxes.set(this, this.#mailbox);
    groups.set(this.#name, (groups.get(this.#name) ?? new Set()).add(this.#mailbox));
    this.ref();
  }

  get name() {
    return this.#name;
  }

  /** @param {unknown} message */
  postMessage(message) {
    if (arguments.length === 0) throw missingArgs('message');
    if (this.#mailbox.isClosed) {
      throw new DOMException('BroadcastChannel is closed.', 'InvalidStateError');
    }
    const data = structuredClone(message); // which throws even if nobody is there to receive it
    for (const mailbox of groups.get(this.#name)) {
      if (mailbox !== this.#mailbox) mailbox.put({ data: structuredClone(data), ports: [] });
    }
  }

  close() {
    const group = groups.get(this.#name);
    if (group?.delete(this.#mailbox) && group.size === 0) groups.delete(this.#name);
    this.#mailbox.close();
  }

  ref() {
    this.#mailbox.handle.ref();
    return this;
  }

  unref() {
    this.#mailbox.handle.unref();
    return this;
  }
}

defineHandlers(BroadcastChannel);
declareInterface(BroadcastChannel, (channel) => ({
  name: channel.name,
  active: !mailboxes.get(channel).isClosed,
}));

module.exports = { BroadcastChannel };
