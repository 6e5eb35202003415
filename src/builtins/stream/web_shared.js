// What the web's readable and writable streams have in common.
//
// Each public class is a thin face on an object that does the work, kept under the key WEB.
'use strict';

const errors = require('../errors/errors.js');
const { validateFunction, validateObject } = require('../errors/validate.js');
const { declareInterface } = require('../events/interface.js');
const { WEB } = require('./status.js');

function ignore() {}

/** @param {string} reason */
function invalidState(reason) {
  return errors.codedError(TypeError, 'ERR_INVALID_STATE', `Invalid state: ${reason}`);
}

/** @type {(face: object, inner: any) => any} returns `inner` */
function attach(face, inner) {
  Object.defineProperty(face, WEB, { value: inner });
  return inner;
}

/**
 * An instance of a class that scripts cannot construct.
 * @type {(Class: Function, inner: any) => any}
 */
function faceOf(Class, inner) {
  const face = Object.create(Class.prototype);
  attach(face, inner);
  return face;
}

/**
 * As in Node, a stream or a part of one is deeply equal only to itself.
 * @type {(Class: Function, summarize: (instance: any) => object) => void}
 */
function declareStreamInterface(Class, summarize) {
  declareInterface(Class, summarize, () => Symbol('unlike any other'));
}

/** A promise and the means to settle it. */
class Deferred {
  constructor() {
    this.isPending = true;
    /** @type {Promise<any>} */
    this.promise = new Promise((resolve, reject) => {
      this.onResolve = resolve;
      this.onReject = reject;
    });
  }

  /** @param {unknown} [value] */
  resolve(value) {
    this.isPending = false;
    this.onResolve(value);
  }

  /** @param {unknown} reason */
  reject(reason) {
    this.isPending = false;
    this.onReject(reason);
  }

  /**
   * For a promise that scripts need not look at, such as `closed`.
   * @param {unknown} reason
   * @returns {Deferred} this, or a successor if this had settled
   */
  rejectQuietly(reason) {
    const deferred = this.isPending ? this : new Deferred();
    deferred.promise.catch(ignore);
    deferred.reject(reason);
    return deferred;
  }
}

/**
 * A method of the script's source, sink or transformer, as a function that returns a promise.
 * @type {(owner: any, name: string, ownerName: string) => (...values: unknown[]) => Promise<any>}
 */
function promised(owner, name, ownerName) {
  const method = owner[name] === undefined ? ignore : owner[name];
  validateFunction(method, `${ownerName}.${name}`);
  return async (...values) => method.apply(owner, values);
}

/** Chunks that wait, and how much more is welcome. */
class SizedQueue {
  /** @type {{chunk: any, size: number}[]} */
  entries = [];
  total = 0;

  /**
   * @param {any} strategy
   * @param {number} usualLimit
   */
  constructor(strategy, usualLimit) {
    if (strategy !== undefined && strategy !== null) validateObject(strategy, 'strategy');
    const { highWaterMark = usualLimit, size } = strategy ?? {};
    this.limit = Number(highWaterMark);
    if (!(this.limit >= 0)) {
      throw errors.invalidArgValue('strategy.highWaterMark', highWaterMark, undefined, RangeError);
    }
    if (size !== undefined) validateFunction(size, 'strategy.size');
    this.sizeOf = size;
  }

  room() {
    return this.limit - this.total;
  }

  /** @param {unknown} chunk */
  add(chunk) {
    const size = this.sizeOf ? Number(this.sizeOf.call(undefined, chunk)) : 1;
    if (!(size >= 0 && size < Infinity))
      throw errors.invalidArgValue('size', size, undefined, RangeError);
    this.entries.push({ chunk, size });
    this.total += size;
  }

  take() {
    const { chunk, size } = /** @type {any} */ (this.entries.shift());
    this.total = this.entries.length === 0 ? 0 : this.total - size;
    return chunk;
  }

  clear() {
    this.entries = [];
    this.total = 0;
  }
}

module.exports = {
  Deferred,
  SizedQueue,
  WEB,
  attach,
  declareStreamInterface,
  faceOf,
  ignore,
  invalidState,
  promised,
};
