// finished(): says once, whatever the kind of stream, that it has ended, failed or closed too soon.
//
// The listeners stay after the callback, so that a late 'error' is still heard by someone.
'use strict';

const { abortError } = require('../errors/errors.js');
const { validateAbortSignal, validateFunction, validateObject } = require('../errors/validate.js');
const { nextTick } = require('../timers/binding');
const { whenAborted } = require('./abort.js');
const { streamError } = require('./errors.js');
const status = require('./status.js');

/** @typedef {(error?: any) => void} Callback */

/**
 * Whether all that the stream had to give was taken, though 'end' may be still to come.
 * @param {any} stream
 */
function isReadOut(stream) {
  const state = stream._readableState;
  return Boolean(state && !state.errored && (state.endEmitted || (state.ended && !state.length)));
}

/** @param {any} stream */
function isWrittenOut(stream) {
  const state = stream._writableState;
  if (stream.writableFinished) return true;
  return Boolean(state && !state.errored && (state.finished || (state.ended && !state.length)));
}

/** Waits for one stream. */
class Watch {
  /**
   * @param {any} stream
   * @param {any} options
   * @param {Callback} callback
   */
  constructor(stream, options, callback) {
    this.stream = stream;
    /** @type {Callback | null} */
    this.callback = callback;
    /** @type {any[]} each type of event, followed by its listener */
    this.listeners = [];
    /** @type {(() => void) | null} */
    this.forgetSignal = null;
    this.awaitsEnd =
      this.awaitsFinish =
      this.awaitsClose =
      this.wantsEnd =
      this.wantsFinish =
        false;
    if (stream[status.WEB]) this.watchWebStream();
    else this.watchNodeStream(options);

    const { signal } = options;
    if (!signal) return;
    const abort = () => this.report(abortError(signal), true);
    if (signal.aborted) nextTick(abort);
    else this.forgetSignal = whenAborted(signal, abort);
  }

  watchWebStream() {
    const reportSoon = (/** @type {unknown} */ error) => nextTick(() => this.report(error));
    this.stream[status.WEB].whenClosed().then(reportSoon, reportSoon);
  }

  /** @param {any} options */
  watchNodeStream(options) {
    const { stream } = this;
    const canRead = status.hasReadableSide(stream) && typeof stream.setHeader !== 'function';
    const canWrite = status.hasWritableSide(stream);
    const side = stream._writableState ?? stream._readableState;
    this.wantsEnd = options.readable ?? canRead;
    this.wantsFinish = options.writable ?? canWrite;
    this.awaitsEnd = this.wantsEnd && canRead && !isReadOut(stream);
    this.awaitsFinish = this.wantsFinish && canWrite && !isWrittenOut(stream);
    // 'close' is the last word, and worth waiting for if it is sure to come.
    const willClose = side
      ? side.autoDestroy && side.emitClose && side.closed === false
      : stream.statusCode !== undefined;
    this.awaitsClose = willClose && this.wantsEnd === canRead && this.wantsFinish === canWrite;

    this.listen('end', () => this.onEnd(!side));
    this.listen('finish', () => this.onFinish());
    if (options.error !== false) this.listen('error', (error) => this.report(error));
    this.listen('close', () => this.onClose(!side));

    if (side?.closed ?? stream.closed) {
      nextTick(() => this.onClose(false));
    } else if (!this.awaitsClose && (side?.errorEmitted || this.isOneSideOver())) {
      nextTick(() => this.report(status.errorOf(stream)));
    }
  }

  /** Whether only one side is of interest, and there is nothing more to hear from it. */
  isOneSideOver() {
    const { stream } = this;
    const wasStopped = status.isWritable(stream) === false && !stream.writableEnded;
    if (!this.wantsEnd && (stream.writableFinished || wasStopped)) return true;
    return !this.wantsFinish && (isReadOut(stream) || status.isReadable(stream) === false);
  }

  /** @type {(type: string, listener: Callback) => void} */
  listen(type, listener) {
    this.listeners.push(type, listener);
    this.stream.on(type, listener);
  }

  /** @param {boolean} isLegacy such a stream has no 'finish': it just stops being writable */
  onEnd(isLegacy) {
    this.awaitsEnd = false;
    if (isLegacy && !this.stream.writable) this.awaitsFinish = false;
    if (!this.awaitsFinish) this.reportUnlessClosing();
  }

  onFinish() {
    this.awaitsFinish = false;
    if (!this.awaitsEnd) this.reportUnlessClosing();
  }

  reportUnlessClosing() {
    if (!this.awaitsClose || this.stream.destroyed) this.report();
  }

  /** @param {boolean} isLegacy */
  onClose(isLegacy) {
    const { stream } = this;
    if (this.callback === null) return;
    if (isLegacy && !stream.writable && !stream.setHeader) this.awaitsFinish = false;
    const isEarly =
      (this.awaitsEnd && !isReadOut(stream)) || (this.awaitsFinish && !isWrittenOut(stream));
    const error = status.errorOf(stream);
    if (error && error !== true) this.report(error);
    else this.report(isEarly ? streamError('ERR_STREAM_PREMATURE_CLOSE') : undefined);
  }

  /** @type {(error?: unknown, isAborted?: boolean) => void} */
  report(error, isAborted) {
    const { callback } = this;
    if (callback === null) return;
    this.callback = null;
    if (isAborted) this.stop();
    this.forgetSignal?.();
    if (error) callback.call(this.stream, error);
    else callback.call(this.stream);
  }

  stop() {
    this.callback = null;
    this.forgetSignal?.();
    const listeners = this.listeners.splice(0);
    for (let i = 0; i < listeners.length; i += 2) {
      this.stream.removeListener(listeners[i], listeners[i + 1]);
    }
  }
}

/**
 * Returns what stops the watch.
 * @type {(stream: any, options: any, callback?: any) => () => void}
 */
function finished(stream, options, callback) {
  if (callback === undefined) [options, callback] = [{}, options];
  validateObject((options ??= {}), 'options');
  validateFunction(callback, 'callback');
  if (options.signal !== undefined) validateAbortSignal(options.signal, 'options.signal');
  status.checkStream(stream);
  const watch = new Watch(stream, options, callback);
  return () => watch.stop();
}

Object.defineProperty(finished, Symbol.for('nodejs.util.promisify.custom'), {
  get: () => require('./promises.js').finished,
});

module.exports = { finished };
