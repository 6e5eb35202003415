// How a process ends: the events that runtime.c has `process` emit, and what happens when nobody
// listens to an exception.
'use strict';

const binding = require('./binding');
const process = require('./process.js');

const EXIT_UNCAUGHT = 1;
const EXIT_HANDLER_FAILED = 7;
const EXIT_UNSETTLED_AWAIT = 13;

let mainIsUnsettled = false;
let rejectionMode = 'throw';

/**
 * Who is asked about an uncaught exception before the listeners of `process` are. A domain may
 * decline it, and a capture callback may not.
 * @type {{domain?: (error: unknown) => boolean, capture?: (error: unknown) => void}}
 */
const catchers = {};

/** @type {(error: unknown, origin: string) => boolean} */
function offer(error, origin) {
  if (catchers.domain?.(error)) return true;
  if (!catchers.capture) return process.emit('uncaughtException', error, origin);
  catchers.capture(error);
  return true;
}

function beforeExit() {
  process.emit('beforeExit', process.exitCode ?? 0);
}

function emitExit() {
  process._exiting = true;
  if (binding.beginExit()) process.emit('exit', process.exitCode ?? 0);
}

/** The loop has nothing left to do, so nothing can end an `await` that is still waiting. */
function finish() {
  if (mainIsUnsettled) process.exitCode ??= EXIT_UNSETTLED_AWAIT;
  emitExit();
}

/** @param {boolean} isUnsettled whether the main script is an ES module that has yet to end */
function setMainIsUnsettled(isUnsettled) {
  mainIsUnsettled = isUnsettled;
}

/** @param {unknown} error thrown by such a module */
function mainFailed(error) {
  mainIsUnsettled = false;
  uncaughtException(error, 'unhandledRejection', true);
}

/**
 * @param {unknown} error
 * @param {'uncaughtException' | 'unhandledRejection'} [origin]
 * @param {boolean} [wasThrown]
 */
function uncaughtException(
  error,
  origin = 'uncaughtException',
  wasThrown = origin === 'uncaughtException',
) {
  // Before any listener runs, since it may throw and catch something else.
  const site = binding.findSite(error, wasThrown);
  let wasHandled;
  try {
    process.emit('uncaughtExceptionMonitor', error, origin);
    wasHandled = offer(error, origin);
  } catch (failure) {
    require('./report.js')(failure, binding.findSite(failure, true));
    binding.exit(EXIT_HANDLER_FAILED);
  }
  if (wasHandled) {
    // The callback that threw has left its ticks waiting. This is sure to come and drain them.
    require('../timers/binding').globals.setImmediate(() => {});
    return;
  }

  process.exitCode = EXIT_UNCAUGHT;
  try {
    emitExit();
  } catch {
    // The first exception is the one to report.
  }
  require('./report.js')(error, site);
  binding.exit(process.exitCode ?? EXIT_UNCAUGHT);
}

/** @param {unknown} reason */
function show(reason) {
  return typeof reason === 'string' ? reason : require('../util/inspect.js').inspect(reason);
}

/** @param {unknown} reason */
function toError(reason) {
  if (typeof reason === 'object' && reason !== null && Object.hasOwn(reason, 'stack'))
    return reason;
  const error = new Error(
    'This error originated either by throwing inside of an async function without a catch ' +
      'block, or by rejecting a promise which was not handled with .catch(). ' +
      `The promise rejected with the reason "${show(reason)}".`,
  );
  Object.defineProperty(error, 'name', { value: 'UnhandledPromiseRejection', writable: true });
  return Object.assign(error, { code: 'ERR_UNHANDLED_REJECTION' });
}

/** @param {string} mode from --unhandled-rejections */
function setRejectionMode(mode) {
  rejectionMode = mode;
}

/** @param {any} reason */
function warnOfRejection(reason) {
  const message = toError(reason) === reason ? String(reason.stack) : show(reason);
  process.emitWarning(message, 'UnhandledPromiseRejectionWarning');
}

/** @type {(promise: Promise<unknown>, reason: unknown) => void} */
function unhandledRejection(promise, reason) {
  if (rejectionMode === 'strict') uncaughtException(toError(reason), 'unhandledRejection');
  const wasHeard = process.emit('unhandledRejection', reason, promise);
  if (rejectionMode === 'none' || (wasHeard && rejectionMode !== 'warn')) return;
  if (rejectionMode === 'throw') uncaughtException(toError(reason), 'unhandledRejection');
  else warnOfRejection(reason);
  if (rejectionMode === 'warn-with-error-code') process.exitCode = EXIT_UNCAUGHT;
}

/** @param {Promise<unknown>} promise */
function rejectionHandled(promise) {
  if (process.emit('rejectionHandled', promise)) return;
  const message = 'Promise rejection was handled asynchronously';
  process.emitWarning(message, 'PromiseRejectionHandledWarning');
}

module.exports = {
  beforeExit,
  catchers,
  emitExit,
  finish,
  mainFailed,
  setMainIsUnsettled,
  setRejectionMode,
  uncaughtException,
  unhandledRejection,
  rejectionHandled,
};
