// AbortController and AbortSignal, from the DOM standard: how a script cancels what it started.
'use strict';

const { illegalConstructor, invalidArgType, invalidThis } = require('../errors/errors.js');
const { validateArray, validateInteger } = require('../errors/validate.js');
const { Event, eventStates } = require('./event.js');
const { EventTarget } = require('./event_target.js');
const { declareInterface } = require('./interface.js');

/**
 * @typedef {object} State
 * @property {boolean} aborted
 * @property {unknown} reason
 * @property {Function | null} [onabort] undefined until a script first sets it
 * @property {AbortSignal[]} sources for a signal from `any`: the plain signals that it follows
 * @property {Set<AbortSignal>} followers
 */

/** @type {WeakMap<object, State>} */
const states = new WeakMap();

// Scripts get their signals from a controller, so the constructor asks for this.
const PERMIT = Symbol('permit');

/** @param {object} signal */
function stateOf(signal) {
  const state = states.get(signal);
  if (!state) throw invalidThis('AbortSignal');
  return state;
}

/** @type {(message: string, name: string) => object} */
function exception(message, name) {
  return new (require('./dom_exception.js').DOMException)(message, name);
}

/**
 * @param {AbortSignal} signal
 * @param {unknown} [reason]
 */
function fire(signal, reason = exception('This operation was aborted', 'AbortError')) {
  if (stateOf(signal).aborted) return;
  // Every signal is marked before any listener runs.
  const signals = [signal, ...stateOf(signal).followers];
  for (const each of signals) {
    const state = Object.assign(stateOf(each), { aborted: true, reason });
    for (const source of state.sources.splice(0)) stateOf(source).followers.delete(each);
  }
  for (const each of signals) {
    const event = new Event('abort');
    Object(eventStates.get(event)).isTrusted = true;
    each.dispatchEvent(event);
  }
}

class AbortSignal extends EventTarget {
  /** @param {symbol} [permit] */
  constructor(permit = undefined) {
    if (permit !== PERMIT) {
      throw illegalConstructor();
    }
    super();
    states.set(this, { aborted: false, reason: undefined, sources: [], followers: new Set() });
  }

  get aborted() {
    return stateOf(this).aborted;
  }

  get reason() {
    return stateOf(this).reason;
  }

  get onabort() {
    return stateOf(this).onabort ?? null;
  }

  set onabort(handler) {
    const state = stateOf(this);
    if (state.onabort === undefined) {
      this.addEventListener('abort', (/** @type {Event} */ event) =>
        state.onabort?.call(this, event),
      );
    }
    state.onabort = typeof handler === 'function' ? handler : null;
  }

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }

  /** @param {unknown} [reason] */
  static abort(reason) {
    const signal = new AbortSignal(PERMIT);
    fire(signal, reason);
    return signal;
  }

  /**
   * The timer does not keep the process alive.
   * @param {number} delay
   */
  static timeout(delay) {
    validateInteger(delay, 'delay', 0, 2 ** 32 - 1);
    const signal = new AbortSignal(PERMIT);
    const expire = () => {
      fire(signal, exception('The operation was aborted due to timeout', 'TimeoutError'));
    };
    require('../timers/timers.js').setTimeout(expire, delay).unref();
    return signal;
  }

  /** @param {AbortSignal[]} signals */
  static any(signals) {
    validateArray(signals, 'signals');
    signals.forEach((signal, index) => {
      if (!states.has(signal)) throw invalidArgType(`signals[${index}]`, 'AbortSignal', signal);
    });
    const fired = signals.find((signal) => signal.aborted);
    if (fired) return AbortSignal.abort(fired.reason);

    const follower = new AbortSignal(PERMIT);
    const sources = signals.flatMap((signal) => {
      const itsSources = stateOf(signal).sources;
      return itsSources.length > 0 ? itsSources : [signal];
    });
    stateOf(follower).sources = [...new Set(sources)];
    for (const source of sources) stateOf(source).followers.add(follower);
    return follower;
  }
}

class AbortController {
  #signal = new AbortSignal(PERMIT);

  get signal() {
    return this.#signal;
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    fire(this.#signal, reason);
  }
}

declareInterface(
  AbortSignal,
  ({ aborted }) => ({ aborted }),
  ({ aborted, reason }) => [aborted, reason],
);
declareInterface(AbortController, ({ signal }) => ({ signal }));

module.exports = { AbortController, AbortSignal };
