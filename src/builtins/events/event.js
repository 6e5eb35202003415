// Event and CustomEvent, from the DOM standard. Node's targets form no tree, so an event has one
// target and never bubbles.
'use strict';

const { invalidThis, missingArgs } = require('../errors/errors.js');
const { validateObject } = require('../errors/validate.js');
const { now } = require('../process/binding');
const { declareInterface } = require('./interface.js');

const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

/**
 * The state of each event, which an EventTarget changes as it dispatches.
 * @type {WeakMap<object, Record<string, any>>}
 */
const eventStates = new WeakMap();

/** @param {object} event */
function stateOf(event) {
  const state = eventStates.get(event);
  if (!state) throw invalidThis('Event');
  return state;
}

class Event {
  /** @param {...any} values the type, and options */
  constructor(...values) {
    if (values.length === 0) throw missingArgs('type');
    const options = values[1] ?? {};
    if (typeof options !== 'object' && typeof options !== 'function') {
      validateObject(options, 'options');
    }
    eventStates.set(this, {
      type: `${values[0]}`,
      bubbles: Boolean(options.bubbles),
      cancelable: Boolean(options.cancelable),
      composed: Boolean(options.composed),
      timeStamp: now(),
      target: null,
      currentTarget: null,
      isTrusted: false,
      isCanceled: false,
      isStopped: false,
      isStoppedAtOnce: false,
      isInPassiveListener: false,
    });
  }

  /** @type {(type: string, bubbles?: boolean, cancelable?: boolean) => void} */
  initEvent(type, bubbles, cancelable) {
    const state = stateOf(this);
    if (state.currentTarget) return;
    Object.assign(state, { type: `${type}`, bubbles: !!bubbles, cancelable: !!cancelable });
  }

  preventDefault() {
    const state = stateOf(this);
    if (state.cancelable && !state.isInPassiveListener) state.isCanceled = true;
  }

  stopPropagation() {
    stateOf(this).isStopped = true;
  }

  stopImmediatePropagation() {
    Object.assign(stateOf(this), { isStopped: true, isStoppedAtOnce: true });
  }

  composedPath() {
    const { currentTarget } = stateOf(this);
    return currentTarget ? [currentTarget] : [];
  }

  get defaultPrevented() {
    return stateOf(this).isCanceled;
  }

  get returnValue() {
    return !stateOf(this).isCanceled;
  }

  get srcElement() {
    return stateOf(this).target;
  }

  get eventPhase() {
    return stateOf(this).currentTarget ? PHASES.AT_TARGET : PHASES.NONE;
  }

  get cancelBubble() {
    return stateOf(this).isStopped;
  }

  set cancelBubble(shouldStop) {
    if (shouldStop) this.stopPropagation();
  }
}

const READABLE = 'type target currentTarget bubbles cancelable composed timeStamp isTrusted';
for (const name of READABLE.split(' ')) {
  Object.defineProperty(Event.prototype, name, {
    get() {
      return stateOf(this)[name];
    },
    configurable: true,
  });
}
for (const [name, value] of Object.entries(PHASES)) {
  Object.defineProperty(Event, name, { value, enumerable: true });
}
declareInterface(
  Event,
  ({ type, defaultPrevented, cancelable, timeStamp }) => {
    return { type, defaultPrevented, cancelable, timeStamp };
  },
  (event) => event.type,
);

class CustomEvent extends Event {
  /** @param {...any} values the type, and options with `detail` */
  constructor(...values) {
    super(...values);
    stateOf(this).detail = values[1]?.detail ?? null;
  }

  get detail() {
    return stateOf(this).detail;
  }
}

declareInterface(CustomEvent, undefined, ({ type, detail }) => [type, detail]);

module.exports = { CustomEvent, Event, eventStates };
