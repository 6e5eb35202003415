// EventEmitter. `process` is one, so this file loads early and holds only what is used often.
//
// Packages read `_events`, so it has the form that it has in Node: for each type of event, its one
// listener or an array of them.
'use strict';

/** @typedef {string | symbol} Type */
/** @typedef {Function & {listener?: Function}} Listener `listener` is set on a once wrapper */
/** @typedef {any} Emitter any object may borrow these methods, even one never initialised */

const CAPTURES = Symbol('kCapture');
// Nothing reads this, but it is part of what Node prints for every emitter.
const SHAPE_MODE = Symbol('shapeMode');
const errorMonitor = Symbol('events.errorMonitor');

let defaultMaxListeners = 10;

// Beyond this many listeners for one type, they are not searched one by one.
const LONG_LIST = 32;

/** @type {typeof import('./long_lists.js') | undefined} */
let longLists;

const validate = () => require('../errors/validate.js');
const trouble = () => require('./trouble.js');

/**
 * A function and not a class, so that ES5 code can call it on an object of its own.
 * @constructor
 * @param {{captureRejections?: boolean}} [options]
 */
function EventEmitter(options) {
  EventEmitter.init.call(this, options);
}

/**
 * @this {Emitter}
 * @param {{captureRejections?: boolean}} [options]
 */
EventEmitter.init = function init(options) {
  const hasOwnTable = this._events && this._events !== Object.getPrototypeOf(this)._events;
  if (!hasOwnTable) forgetListeners(this);
  this._maxListeners = this._maxListeners || undefined;
  this[SHAPE_MODE] = false;
  const captures = options?.captureRejections;
  if (captures) validate().validateBoolean(captures, 'options.captureRejections');
  this[CAPTURES] = captures || prototype[CAPTURES];
};

/** @param {Emitter} emitter */
function forgetListeners(emitter) {
  emitter._events = Object.create(null);
  emitter._eventsCount = 0;
}

/** @param {unknown} listener */
function checkListener(listener) {
  if (typeof listener !== 'function') validate().validateFunction(listener, 'listener');
}

/**
 * The listeners for one type. With several, this is the emitter's own array.
 * @param {Emitter} emitter
 * @param {Type} type
 * @returns {Listener[]}
 */
function listOf(emitter, type) {
  const found = emitter._events?.[type];
  return typeof found === 'function' ? [found] : (found ?? []);
}

/**
 * @param {Emitter} emitter
 * @param {Type} type
 * @param {Listener} listener
 * @param {boolean} atFront
 */
function add(emitter, type, listener, atFront) {
  checkListener(listener);
  if (emitter._events === undefined) forgetListeners(emitter);
  if (emitter._events.newListener) emitter.emit('newListener', type, listener.listener ?? listener);

  const table = emitter._events;
  const earlier = table[type];
  if (earlier === undefined) {
    table[type] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  const list = typeof earlier === 'function' ? [earlier] : earlier;
  if (atFront) list.unshift(listener);
  else list.push(listener);
  table[type] = list;
  if (list.length > LONG_LIST) longLists?.noteAdded(list, listener, atFront);

  const limit = emitter._maxListeners ?? defaultMaxListeners;
  if (list.length > limit && limit > 0 && !list.warned) {
    list.warned = true;
    trouble().warnOfLeak('EventEmitter', emitter, type, list.length, limit);
  }
  return emitter;
}

/**
 * @param {Emitter} emitter
 * @param {Type} type
 * @param {Function} listener
 * @returns {Listener}
 */
function wrapOnce(emitter, type, listener) {
  checkListener(listener);
  // An emit from inside an earlier listener can reach the wrapper before the outer emit does.
  let hasRun = false;
  const onceWrapper = (/** @type {unknown[]} */ ...values) => {
    if (hasRun) return undefined;
    hasRun = true;
    emitter.removeListener(type, onceWrapper);
    return listener.apply(emitter, values);
  };
  onceWrapper.listener = listener;
  return onceWrapper;
}

/**
 * Where the listener was last added, bare or in a once wrapper; -1 if it is not there.
 * @param {Listener[]} list
 * @param {Listener} listener
 */
function positionOf(list, listener) {
  if (list.length > LONG_LIST) {
    return (longLists ??= require('./long_lists.js')).claimPosition(list, listener);
  }
  let position = list.length - 1;
  while (position >= 0 && list[position] !== listener && list[position].listener !== listener) {
    position--;
  }
  return position;
}

/** @type {Record<Type, any> & ThisType<Emitter>} */
const methods = {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,

  /** @param {number} limit */
  setMaxListeners(limit) {
    validate().validateNumber(limit, 'setMaxListeners', 0);
    this._maxListeners = limit;
    return this;
  },

  getMaxListeners() {
    return this._maxListeners ?? defaultMaxListeners;
  },

  /**
   * @param {Type} type
   * @param {...unknown} values
   */
  emit(type, ...values) {
    const table = this._events;
    if (type === 'error') {
      if (table?.[errorMonitor]) this.emit(errorMonitor, ...values);
      if (!table?.error) throw trouble().unhandledError(values[0]);
    }
    const found = table === undefined ? undefined : table[type];
    if (found === undefined) return false;

    if (typeof found === 'function') {
      const result = found.apply(this, values);
      if (result && this[CAPTURES])
        trouble().captureRejection(this, CAPTURES, result, type, values);
      return true;
    }
    // A copy, because what the listeners add or remove counts only from the next emit.
    const list = found.slice();
    for (let i = 0; i < list.length; i++) {
      const result = list[i].apply(this, values);
      if (result && this[CAPTURES])
        trouble().captureRejection(this, CAPTURES, result, type, values);
    }
    return true;
  },

  /** @type {(type: Type, listener: Function) => Emitter} */
  addListener(type, listener) {
    return add(this, type, listener, false);
  },

  /** @type {(type: Type, listener: Function) => Emitter} */
  prependListener(type, listener) {
    return add(this, type, listener, true);
  },

  /** @type {(type: Type, listener: Function) => Emitter} */
  once(type, listener) {
    this.on(type, wrapOnce(this, type, listener));
    return this;
  },

  /** @type {(type: Type, listener: Function) => Emitter} */
  prependOnceListener(type, listener) {
    this.prependListener(type, wrapOnce(this, type, listener));
    return this;
  },

  /** @type {(type: Type, listener: Listener) => Emitter} */
  removeListener(type, listener) {
    checkListener(listener);
    const list = listOf(this, type);
    const position = positionOf(list, listener);
    if (position < 0) return this;

    const table = this._events;
    const wasAlone = list.length === 1;
    if (wasAlone) {
      delete table[type];
      this._eventsCount--;
    } else if (list.length === 2) {
      table[type] = list[1 - position];
    } else if (position === 0) {
      list.shift(); // takes constant time, where splice would move all the others
    } else {
      list.splice(position, 1);
    }
    if (list.length === LONG_LIST) longLists?.indexes.delete(list);
    if (table.removeListener) {
      this.emit('removeListener', type, (wasAlone && listener.listener) || listener);
    }
    return this;
  },

  /** @param {...Type} types one, or none for all */
  removeAllListeners(...types) {
    const table = this._events;
    if (table === undefined) return this;
    const type = types[0];
    if (types.length === 0) {
      if (table.removeListener) {
        // Those who listen for removals go last, so that they hear of all the others.
        const others = Reflect.ownKeys(table).filter((name) => name !== 'removeListener');
        for (const name of [...others, 'removeListener']) this.removeAllListeners(name);
      }
      forgetListeners(this);
    } else if (table.removeListener) {
      for (const listener of listOf(this, type).slice().reverse())
        this.removeListener(type, listener);
    } else if (table[type] !== undefined) {
      delete table[type];
      this._eventsCount--;
    }
    return this;
  },

  /** @param {Type} type */
  listeners(type) {
    return listOf(this, type).map((entry) => entry.listener ?? entry);
  },

  /** @param {Type} type */
  rawListeners(type) {
    return listOf(this, type).slice();
  },

  /** @type {(type: Type, listener?: Function) => number} */
  listenerCount(type, listener) {
    const list = listOf(this, type);
    if (!listener) return list.length;
    return list.filter((entry) => entry === listener || entry.listener === listener).length;
  },

  eventNames() {
    const table = this._events;
    return table ? Reflect.ownKeys(table).filter((type) => table[type] !== undefined) : [];
  },
};

/** @type {Emitter} */
const prototype = Object.assign(EventEmitter.prototype, methods);
prototype.on = prototype.addListener;
prototype.off = prototype.removeListener;
Object.defineProperty(prototype, CAPTURES, { value: false, writable: true });

EventEmitter.EventEmitter = EventEmitter;
EventEmitter.usingDomains = false;
EventEmitter.errorMonitor = errorMonitor;
EventEmitter.captureRejectionSymbol = Symbol.for('nodejs.rejection');

Object.defineProperty(EventEmitter, 'defaultMaxListeners', {
  get: () => defaultMaxListeners,
  set(limit) {
    validate().validateNumber(limit, 'defaultMaxListeners', 0);
    defaultMaxListeners = limit;
  },
  enumerable: true,
});

Object.defineProperty(EventEmitter, 'captureRejections', {
  get: () => prototype[CAPTURES],
  set(captures) {
    validate().validateBoolean(captures, 'EventEmitter.captureRejections');
    prototype[CAPTURES] = captures;
  },
  enumerable: true,
});

const { defineLazily, forwardLazily } = require('../util/lazy.js');
defineLazily(EventEmitter, () => require('./async_resource.js'), ['EventEmitterAsyncResource']);
forwardLazily(EventEmitter, () => require('./waiting.js'), ['addAbortListener', 'on', 'once']);
forwardLazily(EventEmitter, () => require('./listeners.js'), [
  'getEventListeners',
  'getMaxListeners',
  'listenerCount',
  'setMaxListeners',
]);

module.exports = EventEmitter;
