// The array-like methods of a Readable: map, filter, reduce and the rest. Each takes the
// stream first.
'use strict';

const { abortError, codedError, invalidArgType, outOfRange } = require('../errors/errors.js');
const validate = require('../errors/validate.js');
const { from } = require('./from.js');

/** @typedef {(chunk: any, options: {signal: any}) => any} Visitor */
/** @typedef {(stream: any, visit: Visitor, options?: any) => any} Operator */
/** @typedef {(stream: any, visit: Visitor, options?: any) => Promise<any>} Question */

/** What a visitor gives for a chunk that is to be left out. */
const SKIP = Symbol('skip');

/** @param {any} options */
function signalIn(options) {
  if (options === undefined || options === null) return undefined;
  validate.validateObject(options, 'options');
  const signal = options.signal ?? undefined;
  if (signal !== undefined) validate.validateAbortSignal(signal, 'options.signal');
  return signal;
}

/** @param {any} signal */
function throwIfAborted(signal) {
  if (signal?.aborted) throw abortError(signal);
}

/** @type {(visit: unknown, name?: string) => void} */
function checkVisitor(visit, name = 'fn') {
  if (typeof visit !== 'function') throw invalidArgType(name, ['Function', 'AsyncFunction'], visit);
}

/**
 * Runs `visit` on up to `concurrency` chunks at once, and gives the results in the chunks' order.
 * @param {any} stream
 * @param {Visitor} visit
 * @param {number} concurrency
 * @param {number} room for results that wait to be taken
 * @param {any} signal
 * @returns {AsyncGenerator<any>}
 */
async function* visitInOrder(stream, visit, concurrency, room, signal) {
  const { AbortController, AbortSignal } = require('../events/abort.js');
  const controller = new AbortController();
  const context = {
    signal: signal ? AbortSignal.any([signal, controller.signal]) : controller.signal,
  };
  /** @type {Promise<unknown>[]} */
  const results = [];
  let running = 0;
  let isFed = false;
  /** @type {((value?: unknown) => void)[]} the feeder and the consumer wait for each other */
  const sleepers = [];
  const change = () => new Promise((resolve) => sleepers.push(resolve));
  const wake = () => sleepers.splice(0).forEach((resolve) => resolve());
  const onSettled = () => {
    running--;
    wake();
  };
  const add = (/** @type {Promise<unknown>} */ result) => {
    running++;
    results.push(result);
    result.then(onSettled, onSettled);
    wake();
  };
  const feed = async () => {
    for await (const chunk of stream) {
      throwIfAborted(context.signal);
      add(Promise.resolve(visit(chunk, context)));
      while ((running >= concurrency || results.length >= room) && !isFed) await change();
      if (isFed) return;
    }
  };
  feed()
    .catch((error) => add(Promise.reject(error)))
    .then(() => (isFed = true))
    .then(wake);

  try {
    while (results.length > 0 || !isFed) {
      if (results.length === 0) {
        await change();
        continue;
      }
      const result = await results[0];
      throwIfAborted(signal);
      if (result !== SKIP) yield result;
      results.shift();
      wake();
    }
  } finally {
    isFed = true;
    controller.abort();
    wake();
  }
}

/** @type {Operator} */
function mapped(stream, visit, options) {
  checkVisitor(visit);
  const signal = signalIn(options);
  const concurrency = Math.floor(options?.concurrency ?? 1);
  const highWaterMark = Math.floor(options?.highWaterMark ?? concurrency - 1);
  validate.validateInteger(concurrency, 'options.concurrency', 1);
  validate.validateInteger(highWaterMark, 'options.highWaterMark', 0);
  return visitInOrder(stream, visit, concurrency, concurrency + highWaterMark, signal);
}

/** @type {Operator} */
function filtered(stream, test, options) {
  checkVisitor(test);
  return mapped(
    stream,
    async (chunk, context) => ((await test(chunk, context)) ? chunk : SKIP),
    options,
  );
}

/** @type {Operator} */
const map = (stream, visit, options) => from(mapped(stream, visit, options));

/** @type {Operator} */
const filter = (stream, test, options) => from(filtered(stream, test, options));

/** @param {AsyncIterable<any>} lists */
async function* flatten(lists) {
  for await (const list of lists) yield* list;
}

/** @type {Operator} */
const flatMap = (stream, visit, options) => from(flatten(mapped(stream, visit, options)));

/** @type {Question} */
async function find(stream, test, options) {
  for await (const chunk of filtered(stream, test, options)) return chunk;
  return undefined;
}

/** @type {Question} */
async function some(stream, test, options) {
  const matches = filtered(stream, test, options);
  const { done } = await matches.next();
  await matches.return();
  return !done;
}

/** @type {Question} */
async function every(stream, test, options) {
  checkVisitor(test);
  return !(await some(stream, async (chunk, context) => !(await test(chunk, context)), options));
}

/** @type {Question} */
async function forEach(stream, visit, options) {
  checkVisitor(visit);
  await every(stream, async (chunk, context) => [await visit(chunk, context)], options);
}

/** @type {(stream: any, options?: any) => Promise<any[]>} */
async function toArray(stream, options) {
  const signal = signalIn(options);
  const chunks = [];
  for await (const chunk of stream) {
    throwIfAborted(signal);
    chunks.push(chunk);
  }
  return chunks;
}

/** @type {(stream: any, reducer: Function, ...rest: any[]) => Promise<any>} */
async function reduce(stream, reducer, ...rest) {
  checkVisitor(reducer, 'reducer');
  const signal = signalIn(rest[1]);
  let total = rest.length > 0 ? rest[0] : SKIP;
  const step = async (/** @type {unknown} */ chunk, /** @type {unknown} */ context) => {
    total = total === SKIP ? chunk : await reducer(total, chunk, context);
  };
  await forEach(stream, step, { signal });
  if (total !== SKIP) return total;
  throw codedError(
    TypeError,
    'ERR_MISSING_ARGS',
    'Reduce of an empty stream requires an initial value',
  );
}

/** @type {(stream: any, start: number, end: number, signal: any) => AsyncGenerator<any>} */
async function* slice(stream, start, end, signal) {
  throwIfAborted(signal);
  let position = 0;
  for await (const chunk of stream) {
    throwIfAborted(signal);
    if (position >= start && position < end) yield chunk;
    if (++position >= end) return;
  }
}

/** @param {unknown} value */
function toCount(value) {
  const count = Number(value) || 0;
  if (count < 0) throw outOfRange('number', '>= 0', count);
  return count;
}

/** @type {(stream: any, count: unknown, options?: any) => any} */
const drop = (stream, count, options) =>
  from(slice(stream, toCount(count), Infinity, signalIn(options)));

/** @type {(stream: any, count: unknown, options?: any) => any} */
const take = (stream, count, options) => from(slice(stream, 0, toCount(count), signalIn(options)));

/** @type {(stream: any, options?: any) => any} */
function asIndexedPairs(stream, options) {
  let index = 0;
  return map(stream, (chunk) => [index++, chunk], { signal: signalIn(options) });
}

/** @type {(stream: any, stage: any, options?: any) => any} */
const compose = (stream, stage, options) =>
  require('./compose.js').composeWith(stream, stage, options);

module.exports = {
  asIndexedPairs,
  compose,
  drop,
  every,
  filter,
  find,
  flatMap,
  forEach,
  map,
  reduce,
  some,
  take,
  toArray,
};
