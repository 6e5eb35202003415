// The three ways to do work on files: at once, with a callback, and with a promise.
//
// Work is one request of the binding, or a generator that yields several in turn and is sent each
// one's result. Either way it says only what to do, so one description serves all three forms.
'use strict';

const { errors } = require('./arguments.js');

/** @typedef {import('./binding').Request} Request */
/** @typedef {Generator<any, any, any>} Steps */
/** @typedef {Request | Steps} Work */
/** @typedef {(error: any, value?: any, subject?: unknown) => void} Callback */

/**
 * @param {Request} request
 * @param {number} errno
 */
function errorOf(request, errno) {
  const { syscall, excessiveSize, path, dest } = request.failure();
  if (excessiveSize === undefined) return errors().systemError(errno, syscall, { path, dest });
  const message = `File size (${excessiveSize}) is greater than 2 GiB`;
  return errors().codedError(RangeError, 'ERR_FS_FILE_TOO_LARGE', message);
}

/**
 * @param {Steps} steps
 * @returns {any}
 */
function runStepsNow(steps) {
  let step = steps.next();
  while (!step.done) {
    let value;
    try {
      if (step.value.then) {
        const message = 'A synchronous call cannot wait for the promise that a callback returned';
        throw errors().codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
      }
      value = runNow(step.value);
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next(value);
  }
  return step.value;
}

/**
 * @param {Work} work
 * @returns {any}
 */
function runNow(work) {
  if (!('run' in work)) return runStepsNow(work);
  const result = work.run();
  if (typeof result !== 'number' || result >= 0)
    return work.convert ? work.convert(result) : result;
  if (work.mayBeMissing && require('../errors/binding').errorName(result) === 'ENOENT') return;
  throw errorOf(work, result);
}

/**
 * @this {Request}
 * @param {any} result
 * @param {Callback} callback
 */
function deliver(result, callback) {
  const failed = typeof result === 'number' && result < 0;
  const error = failed ? errorOf(this, result) : null;
  if (this.subject !== undefined) callback(error, failed ? 0 : result, this.subject);
  else if (failed || result === undefined) callback(error);
  else callback(null, this.convert ? this.convert(result) : result);
}

/**
 * @param {Request} request
 * @param {string} kind
 * @param {Callback} callback
 */
function startAbortable(request, kind, callback) {
  const { signal } = request;
  if (signal.aborted) return callback(errors().abortError(signal));
  const abort = () => request.abort();
  signal.addEventListener('abort', abort);
  request.submit(kind, deliver, (error, ...values) => {
    signal.removeEventListener('abort', abort);
    callback(error?.code === 'ECANCELED' ? errors().abortError(signal) : error, ...values);
  });
}

/**
 * Here the steps may yield promises too.
 * @param {Steps} steps
 * @param {string} kind
 * @param {Callback} callback
 */
function startSteps(steps, kind, callback) {
  let isInPoll = false;

  /** @param {unknown[]} outcome */
  function finish(...outcome) {
    if (isInPoll) Reflect.apply(callback, undefined, outcome);
    else process.nextTick(callback, ...outcome); // never from inside the call, or a promise
  }

  /** @type {(failed: boolean, value?: any) => void} */
  function resume(failed, value) {
    let step;
    try {
      step = failed ? steps.throw(value) : steps.next(value);
    } catch (error) {
      return finish(error);
    }
    if (step.done) return step.value === undefined ? finish(null) : finish(null, step.value);
    isInPoll = !step.value.then;
    if (isInPoll)
      start(step.value, kind, (error, result) => resume(Boolean(error), error ?? result));
    else step.value.then(resume.bind(null, false), resume.bind(null, true));
  }

  resume(false);
}

/**
 * @param {Work} work
 * @param {string} kind the callback's name in traces: a string that is kept for ever
 * @param {Callback} callback
 */
function start(work, kind, callback) {
  if (!('run' in work)) startSteps(work, kind, callback);
  else if (work.signal) startAbortable(work, kind, callback);
  else work.submit(kind, deliver, callback);
}

/**
 * Bad arguments reject the promise.
 * @param {(...args: any[]) => Work} operation
 * @param {unknown[]} args
 * @param {string} kind
 * @param {string[]} [names] of the two properties in which a read or a write gives its result
 * @returns {Promise<any>}
 */
function promise(operation, args, kind, names) {
  return new Promise((resolve, reject) => {
    start(operation(...args), kind, (error, value, subject) => {
      if (error) reject(error);
      else resolve(names ? { __proto__: null, [names[0]]: value, [names[1]]: subject } : value);
    });
  });
}

/** The `names` for each operation that has them. @type {Record<string, string[]>} */
const RESULT_NAMES = {
  read: ['bytesRead', 'buffer'],
  readv: ['bytesRead', 'buffers'],
  write: ['bytesWritten', 'buffer'],
  writev: ['bytesWritten', 'buffers'],
};

/**
 * @template {Function} F
 * @param {string} name
 * @param {F} method
 */
function named(name, method) {
  return Object.defineProperty(method, 'name', { value: name, configurable: true });
}

module.exports = { RESULT_NAMES, named, promise, runNow, start };
