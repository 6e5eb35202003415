// node:timers/promises.
'use strict';

const { globals: timers } = require('./binding');
const validate = require('../errors/validate.js');

const errors = () => require('../errors/errors.js');

/** @typedef {{signal?: any, ref?: boolean}} Options */

/**
 * Throws unless a timer may be started with these.
 * @param {unknown} delay
 * @param {Options} options
 */
function check(delay, options) {
  if (delay !== undefined) validate.validateNumber(delay, 'delay');
  validate.validateObject(options, 'options');
  validate.validateAbortSignal(options.signal, 'options.signal');
  if (options.ref !== undefined) validate.validateBoolean(options.ref, 'options.ref');
  if (options.signal?.aborted) throw errors().abortError(options.signal);
}

/**
 * @param {(resolve: (value: unknown) => void) => import('./binding').Immediate} start
 * @param {(timer: unknown) => void} clear
 * @param {unknown} delay
 * @param {Options} options
 */
function wait(start, clear, delay, options) {
  /** @type {(() => void) | undefined} */
  let cancel;
  const promise = new Promise((resolve, reject) => {
    check(delay, options);
    const timer = start(resolve);
    if (options.ref === false) timer.unref();
    if (!options.signal) return;
    cancel = () => {
      clear(timer);
      reject(errors().abortError(options.signal));
    };
    options.signal.addEventListener('abort', cancel);
  });
  if (!cancel) return promise;
  return promise.finally(() => options.signal.removeEventListener('abort', cancel));
}

/** @type {(delay?: number, value?: unknown, options?: Options) => Promise<any>} */
function setTimeout(delay, value, options = {}) {
  return wait((done) => timers.setTimeout(done, delay, value), timers.clearTimeout, delay, options);
}

/** @type {(value?: unknown, options?: Options) => Promise<any>} */
function setImmediate(value, options = {}) {
  return wait((done) => timers.setImmediate(done, value), timers.clearImmediate, 0, options);
}

/**
 * Yields once for each time that the interval fires, however slowly the values are taken.
 * @param {number} [delay]
 * @param {unknown} [value]
 * @param {Options} [options]
 */
async function* setInterval(delay, value, options = {}) {
  check(delay, options);
  const { signal } = options;
  let owed = 0;
  let wake = () => {};
  const interval = timers.setInterval(() => {
    owed++;
    wake();
  }, delay);
  if (options.ref === false) interval.unref();
  const cancel = () => {
    timers.clearInterval(interval);
    wake();
  };
  signal?.addEventListener('abort', cancel);
  try {
    while (!signal?.aborted) {
      if (owed === 0) await new Promise((resolve) => (wake = () => resolve(undefined)));
      for (; owed > 0; owed--) yield value;
    }
    throw errors().abortError(signal);
  } finally {
    timers.clearInterval(interval);
    signal?.removeEventListener('abort', cancel);
  }
}

const scheduler = {
  /** @type {(delay: number, options?: Options) => Promise<void>} */
  wait: (delay, options) => setTimeout(delay, undefined, options),
  yield: () => setImmediate(),
};

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
