// pipeline(): pipes each stage into the next, and if any of them fails, destroys them all.
//
// A stage is a stream, an iterable, or a function from the previous stage's chunks to its own. The
// callback waits until every link between two stages is done.
'use strict';

const { abortError, codedError, describeType, missingArgs } = require('../errors/errors.js');
const { validateAbortSignal, validateFunction } = require('../errors/validate.js');
const { nextTick } = require('../timers/binding');
const { whenAborted } = require('./abort.js');
const { streamError } = require('./errors.js');
const { finished } = require('./finished.js');
const { iterator } = require('./iterator.js');
const { isStandardOutput } = require('./pipe.js');
const status = require('./status.js');

const { WEB, hasReadableSide, isIterable, isNodeStream } = status;

/** @typedef {(error?: any, value?: unknown) => void} Callback */

/** @type {(expected: string, name: string, value: unknown) => Error} */
function invalidReturn(expected, name, value) {
  const wanted = `Expected ${expected} to be returned from the "${name}" function`;
  const message = `${wanted} but got ${describeType(value)}.`;
  return codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
}

/** @param {any} error says that some other stage has failed, and not why */
const isAftermath = (error) => error.code === 'ERR_STREAM_PREMATURE_CLOSE';

/** @param {any} stage */
function chunksOf(stage) {
  return isIterable(stage) ? stage : iterator(stage);
}

/**
 * Writes all the chunks, waiting whenever the destination is full.
 * @type {(chunks: any, destination: any, passesEnd: boolean, callback: Callback) => Promise<void>}
 */
async function pump(chunks, destination, passesEnd, callback) {
  /** @type {((value?: unknown) => void) | undefined} */
  let resolveWait;
  let isOver = false;
  /** @type {unknown} */
  let failure;
  const wake = () => resolveWait?.();
  const wait = () => new Promise((resolve) => (isOver ? resolve(null) : (resolveWait = resolve)));
  destination.on('drain', wake);
  const stopWatching = finished(
    destination,
    { readable: false },
    (/** @type {unknown} */ error) => {
      isOver = true;
      failure = error;
      wake();
    },
  );
  try {
    if (destination.writableNeedDrain) await wait();
    for await (const chunk of chunks) {
      if (!destination.write(chunk)) await wait();
      if (failure) throw failure;
    }
    if (passesEnd) {
      destination.end();
      await wait();
    }
    callback(failure);
  } catch (error) {
    callback(failure ?? error);
  } finally {
    stopWatching();
    destination.removeListener('drain', wake);
  }
}

class Pipeline {
  openLinks = 0;
  /** @type {any} */
  error = undefined;
  /** @type {unknown} what the last stage's promise gave */
  value = undefined;
  /** @type {Set<any>} the streams that have yet to do their part */
  busy = new Set();
  /** @type {(() => void)[]} */
  lastStageCleanups = [];
  /** @type {any} tells the stages that are functions to stop */
  controller = undefined;

  /**
   * @param {Callback} callback
   * @param {any} signal
   */
  constructor(callback, signal) {
    this.callback = callback;
    this.forgetSignal = signal && whenAborted(signal, () => this.fail(abortError(signal)));
  }

  /** @param {any} error */
  fail(error) {
    if (!this.error || isAftermath(this.error)) this.error = error;
    this.stopAll();
  }

  stopAll() {
    for (const stream of this.busy) {
      this.busy.delete(stream);
      status.destroy(stream, this.error);
    }
    this.forgetSignal?.();
    this.controller?.abort();
  }

  /** @returns {Callback} to be called when one more thing to wait for is over */
  openLink() {
    this.openLinks++;
    return (error) => this.closeLink(error);
  }

  /**
   * An error counts as a link too, so the callback need not wait for a stream that is slow to
   * close.
   * @param {unknown} [error]
   */
  closeLink(error) {
    if (error) this.fail(error);
    if (--this.openLinks !== 0) return;
    if (!this.error) {
      this.busy.clear();
      this.lastStageCleanups.forEach((cleanup) => cleanup());
    }
    this.stopAll();
    nextTick(this.callback, this.error, this.value);
  }

  /**
   * @param {any} stream
   * @param {{readable: boolean, writable: boolean}} role
   * @param {boolean} mayDestroy
   */
  enlist(stream, role, mayDestroy) {
    const onError = (/** @type {any} */ error) => {
      if (error && error.name !== 'AbortError' && !isAftermath(error)) this.closeLink(error);
    };
    const onOver = (/** @type {unknown} */ error) => error || this.busy.delete(stream);
    let stopWatching = () => {};
    if (mayDestroy) {
      this.busy.add(stream);
      stopWatching = finished(stream, role, onOver);
    }
    stream.on('error', onError);
    // The script goes on reading such a stream, and must hear of its errors.
    if (role.readable || !status.isReadable(stream)) return;
    this.lastStageCleanups.push(stopWatching, () => stream.removeListener('error', onError));
  }

  /** @type {(source: any, destination: any, passesEnd: boolean, isLast: boolean) => void} */
  join(source, destination, passesEnd, isLast) {
    if (isStandardOutput(destination)) passesEnd = false;
    if (!hasReadableSide(source)) {
      pump(chunksOf(source), destination, passesEnd, this.openLink());
      return;
    }
    let wasEnded = !passesEnd;
    const end = () => {
      wasEnded = true;
      destination.end();
    };
    destination.on(
      'close',
      () => wasEnded || this.closeLink(streamError('ERR_STREAM_PREMATURE_CLOSE')),
    );
    source.pipe(destination, { end: false });
    if (passesEnd && source.readableEnded) nextTick(end);
    else if (passesEnd) source.once('end', end);

    finished(source, { readable: true, writable: false }, this.openLink());
    if (!passesEnd) return;
    const stopWatching = finished(
      destination,
      { readable: false, writable: true },
      this.openLink(),
    );
    if (isLast && status.isReadable(destination)) this.lastStageCleanups.push(stopWatching);
  }

  /** @type {(stage: Function, source: any, position: number, isLast: boolean) => any} */
  call(stage, source, position, isLast) {
    this.controller ??= new (require('../events/abort.js').AbortController)();
    const options = { signal: this.controller.signal };
    const result = position === 0 ? stage(options) : stage(chunksOf(source), options);
    if (position === 0) {
      if (isIterable(result)) return result;
      throw invalidReturn('Iterable, AsyncIterable or Stream', 'source', result);
    }
    if (isLast) return this.collect(result);
    if (result?.[Symbol.asyncIterator]) return result;
    throw invalidReturn('AsyncIterable', `transform[${position - 1}]`, result);
  }

  /**
   * pipeline() always returns a stream, so what a last function gives goes into one.
   * @param {any} result
   */
  collect(result) {
    const output = new (require('./pass_through.js'))({ objectMode: true });
    if (typeof result?.then === 'function') {
      const onOver = this.openLink();
      const onValue = (/** @type {unknown} */ value) => {
        this.value = value;
        output.end(value);
        onOver();
      };
      result.then(onValue, (/** @type {unknown} */ error) => onOver(error ?? abortError({})));
    } else if (result?.[Symbol.asyncIterator]) {
      pump(result, output, true, this.openLink());
    } else {
      throw invalidReturn('AsyncIterable or Promise', 'destination', result);
    }
    this.busy.add(output.on('error', () => {}).on('finish', () => this.busy.delete(output)));

    return output;
  }
}

/** @type {(stage: any, isFirst: boolean) => any} a function, a stream or, if first, an iterable */
function normalize(stage, isFirst) {
  if (typeof stage === 'function' || isNodeStream(stage)) return stage;
  if (isFirst && isIterable(stage)) return stage;
  return require('./duplex_from.js').from(stage, 'body', true);
}

/**
 * @param {any[]} stages
 * @param {Callback} callback
 * @param {{signal?: any, end?: boolean}} [options]
 * @returns {any} the last stream
 */
function runPipeline(stages, callback, { signal, end } = {}) {
  if (stages.length === 1 && Array.isArray(stages[0])) stages = stages[0];
  if (stages.length < 2) throw missingArgs('streams');
  if (signal !== undefined) validateAbortSignal(signal, 'options.signal');
  const run = new Pipeline(callback, signal);
  let previous;
  for (const [position, given] of stages.entries()) {
    const isLast = position === stages.length - 1;
    const stage = normalize(given, position === 0);
    if (typeof stage === 'function') {
      previous = run.call(stage, previous, position, isLast);
      continue;
    }
    if (isNodeStream(stage)) {
      const passesEnd = !isLast || end !== false;
      const mayDestroy = passesEnd && !(isLast && isStandardOutput(stage));
      run.enlist(stage, { readable: !isLast, writable: position > 0 }, mayDestroy);
      if (position > 0) run.join(previous, stage, passesEnd, isLast);
    }
    previous = isLast && given[WEB] ? given : stage;
  }
  if (signal?.aborted) nextTick(() => run.fail(abortError(signal)));
  return previous;
}

/** @param {...any} stages and last, the callback */
function pipeline(...stages) {
  const callback = stages.pop();
  validateFunction(callback, 'streams[stream.length - 1]');
  return runPipeline(stages, callback);
}

Object.defineProperty(pipeline, Symbol.for('nodejs.util.promisify.custom'), {
  get: () => require('./promises.js').pipeline,
});

module.exports = { invalidReturn, pipeline, runPipeline };
