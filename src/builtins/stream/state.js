// What a stream remembers about each of its sides: `_readableState` and `_writableState`.
//
// Packages read these, so the fields that they know keep Node's names. A new state is an empty
// object: a field stays on the prototype until it changes. A state does not point back at its
// stream, so that reference counting can free the two without waiting for a collection.
'use strict';

const { checkEncoding } = require('./chunks.js');

/** @typedef {any} Side either state; scripts add to them and change them */

/** Stands for every empty list, until something is added. @type {any[]} */
const NONE = /** @type {any} */ (Object.freeze([]));

const NO_OPTIONS = Object.create(null);

const defaultLimits = { bytes: 16 * 1024, objects: 16 };

/** @type {Record<string, unknown>} */
const SIDE = {
  objectMode: false,
  highWaterMark: defaultLimits.bytes,
  defaultEncoding: 'utf8',
  length: 0, // of what is waiting, in bytes or objects
  ended: false, // no more will come in
  sync: true, // _read or _write has not returned yet, so events must wait for a tick
  // The rest are the same on both sides of a Duplex: lifecycle.js keeps them so.
  autoDestroy: true,
  emitClose: true,
  constructed: true,
  destroyed: false,
  errored: null,
  errorEmitted: false,
  closed: false,
  closeEmitted: false,
};

function ReadableState() {}
Object.assign(ReadableState.prototype, SIDE, {
  buffer: NONE,
  taken: 0, // how much of the buffer's first chunk has been read
  decoder: null,
  encoding: null,
  flowing: null, // null until someone shows interest in the data
  paused: false, // the script asked for it
  reading: false, // _read was called and has not pushed yet
  readingMore: false, // a tick will fill the buffer
  resumeScheduled: false,
  needReadable: false, // someone is waiting for more than there is
  emittedReadable: false, // a tick will emit 'readable'
  readableListening: false,
  dataListening: false,
  dataEmitted: false,
  endEmitted: false,
  pipes: NONE,
  fullPipes: null, // a Set of the destinations whose 'drain' we wait for
});
Object.defineProperty(ReadableState.prototype, 'pipesCount', {
  /** @this {Side} */
  get() {
    return this.pipes.length;
  },
});

function WritableState() {}
Object.assign(WritableState.prototype, SIDE, {
  decodeStrings: true,
  buffered: NONE, // {chunk, encoding, callback}, for writes that wait their turn
  corked: 0,
  writing: false,
  writelen: 0, // the size of the write in progress
  writecb: null, // and its callback
  onwrite: null, // the callback that every _write is given
  bufferProcessing: false,
  batch: null, // callbacks of finished writes that a tick will call
  pendingcb: 0, // how many things must happen before 'finish'
  needDrain: false,
  ending: false,
  endCallbacks: NONE,
  finalCalled: false,
  prefinished: false,
  finished: false,
  /** @this {Side} */
  getBuffer() {
    return this.buffered.slice();
  },
});
Object.defineProperty(WritableState.prototype, 'bufferedRequestCount', {
  /** @this {Side} */
  get() {
    return this.buffered.length;
  },
});

/**
 * Applies the options that both sides have.
 * @param {Side} state
 * @param {any} options
 * @param {boolean} objectMode
 * @param {string} limitName the option that holds this side's highWaterMark
 */
function configureSide(state, options, objectMode, limitName) {
  if (objectMode) state.objectMode = true;
  const limit = options[limitName] ?? (objectMode ? defaultLimits.objects : defaultLimits.bytes);
  if (limit !== state.highWaterMark) {
    if (!Number.isInteger(limit) || limit < 0) {
      throw require('../errors/errors.js').invalidArgValue(`options.${limitName}`, limit);
    }
    state.highWaterMark = limit;
  }
  if (options.emitClose === false) state.emitClose = false;
  if (options.autoDestroy === false) state.autoDestroy = false;
  if (options.defaultEncoding) state.defaultEncoding = checkEncoding(options.defaultEncoding);
}

/** @type {PropertyDescriptor} */
const ownProperty = { value: null, writable: true, enumerable: true, configurable: true };

/** @type {(stream: object, name: string, state: Side) => Side} */
function attachState(stream, name, state) {
  ownProperty.value = state;
  Object.defineProperty(stream, name, ownProperty);
  ownProperty.value = null;
  return state;
}

/**
 * Lets a class skip the stream's constructor, and so pay nothing for a stream that nobody uses:
 * an instance gets a default state when something first asks for one.
 * @type {(prototype: object, name: string, State: Function) => void}
 */
function attachStateOnDemand(prototype, name, State) {
  Object.defineProperty(prototype, name, {
    get() {
      // Whatever walks over a prototype must not leave one state there for all its instances.
      if (Object.hasOwn(this, 'constructor') && this.constructor.prototype === this)
        return undefined;
      return attachState(this, name, Object.create(State.prototype));
    },
    set(state) {
      attachState(this, name, state);
    },
    configurable: true,
  });
}

/**
 * Copies the getters and setters of `source`, hidden from for-in as those of a class are.
 * @type {(prototype: object, source: Record<string, any> & ThisType<any>) => void}
 */
function defineAccessors(prototype, source) {
  Object.keys(source).forEach((name) => {
    const accessor = /** @type {any} */ (Object.getOwnPropertyDescriptor(source, name));
    accessor.enumerable = false;
    Object.defineProperty(prototype, name, accessor);
  });
}

/**
 * Gives a prototype getters for fields of one state.
 * @type {(prototype: object, side: string, fields: Record<string, string>) => void}
 */
function exposeFields(prototype, side, fields) {
  Object.entries(fields).forEach(([name, field]) => {
    Object.defineProperty(prototype, name, {
      get() {
        return this[side]?.[field];
      },
      configurable: true,
    });
  });
}

module.exports = {
  NONE,
  NO_OPTIONS,
  ReadableState,
  WritableState,
  attachState,
  attachStateOnDemand,
  configureSide,
  defaultLimits,
  defineAccessors,
  exposeFields,
};
