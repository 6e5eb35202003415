// Readables made of other things: an iterable, or a stream of the oldest kind.
'use strict';

const { invalidArgType } = require('../errors/errors.js');
const { nextTick } = require('../timers/binding');
const { toBuffer } = require('./chunks.js');
const { streamError } = require('./errors.js');
const Readable = require('./readable.js');
const { destroy, isIterable } = require('./status.js');

/**
 * Lets the iterator run its `catch` and `finally`.
 * @type {(iterator: any, error: unknown) => Promise<void>}
 */
async function closeIterator(iterator, error) {
  for (const method of error ? ['throw', 'return'] : ['return']) {
    if (typeof iterator[method] !== 'function') continue;
    const last = await (method === 'throw' ? iterator.throw(error) : iterator.return());
    await last.value;
    if (last.done) return;
  }
}

/**
 * Makes `stream` read from `iterable`.
 * @type {(stream: any, iterable: any) => any}
 */
function feed(stream, iterable) {
  const isAsync = typeof iterable[Symbol.asyncIterator] === 'function';
  const iterator = iterable[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  let isPulling = false;

  const pull = async () => {
    isPulling = true;
    try {
      for (;;) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return stream.push(null);
        const value = typeof step.value?.then === 'function' ? await step.value : step.value;
        if (value === null) throw streamError('ERR_STREAM_NULL_VALUES');
        if (!stream.push(value)) return (isPulling = false);
      }
    } catch (error) {
      return stream.destroy(error);
    }
  };
  stream._read = () => {
    if (!isPulling) pull();
  };
  stream._destroy = (/** @type {unknown} */ error, /** @type {any} */ callback) => {
    closeIterator(iterator, error).then(
      () => nextTick(callback, error),
      (thrown) => nextTick(callback, thrown || error),
    );
  };
  return stream;
}

/** @type {(iterable: any, options?: any) => any} */
function from(iterable, options) {
  if (typeof iterable === 'string' || (iterable && toBuffer(iterable) === iterable)) {
    const stream = new Readable({ objectMode: true, ...options });
    stream._read = () => {
      stream.push(iterable);
      stream.push(null);
    };
    return stream;
  }
  if (!isIterable(iterable)) throw invalidArgType('iterable', ['Iterable'], iterable);
  return feed(new Readable({ objectMode: true, highWaterMark: 1, ...options }), iterable);
}

/** @type {(old: any, options?: any) => any} */
function wrap(old, options) {
  const objectMode = old.readableObjectMode ?? old.objectMode ?? true;
  const stream = new Readable({ objectMode, ...options });
  stream._destroy = (/** @type {unknown} */ error, /** @type {Function} */ callback) => {
    destroy(old, error);
    callback(error);
  };
  return stream.wrap(old);
}

module.exports = { feed, from, wrap };
