// Names and values in order, where a name may come many times: what URLSearchParams and FormData
// hold, and what Headers iterates over.
'use strict';

const internals = require('../../engine/internals');

// Most lists are this short and are only read, which is quicker with no index.
const FEW_PAIRS = 8;

const NOWHERE = /** @type {number[]} */ (Object.freeze([]));

/**
 * No operation searches a long list or moves its pairs along. A removed pair leaves a hole, until
 * there are more holes than pairs.
 */
class PairList {
  /** @param {any[]} items a name, its value, the next name, and so on */
  constructor(items) {
    this.reset(items);
  }

  /** @param {any[]} items */
  reset(items) {
    this.items = items;
    this.size = items.length / 2;
    /** @type {Map<string, number[]> | undefined} made when a name is first looked for */
    this.positions = undefined;
    // Where `locate` last stopped, and how many pairs lie before that.
    this.cursor = 0;
    this.passed = 0;
  }

  /** @type {(name: string, position: number) => void} */
  #note(name, position) {
    if (!this.positions.get(name)?.push(position)) this.positions.set(name, [position]);
  }

  /**
   * Where in `items` the pairs with this name are.
   * @param {string} name
   */
  find(name) {
    if (this.positions === undefined) {
      const { items } = this;
      this.positions = new Map();
      for (let i = 0; i < items.length; i += 2) this.#note(items[i], i);
    }
    return this.positions.get(name) ?? NOWHERE;
  }

  /**
   * Where in `items` a pair is, if holes are not counted.
   * @param {number} index less than `size`
   */
  locate(index) {
    const { items } = this;
    if (items.length === 2 * this.size) return 2 * index;
    if (index < this.passed) this.cursor = this.passed = 0;
    for (; items[this.cursor] === undefined || this.passed < index; this.cursor += 2) {
      if (items[this.cursor] !== undefined) this.passed++;
    }
    return this.cursor;
  }

  /** @param {string} name */
  get(name) {
    const { items } = this;
    if (items.length <= 2 * FEW_PAIRS) {
      for (let i = 0; i < items.length; i += 2) if (items[i] === name) return items[i + 1];
      return null;
    }
    const found = this.find(name);
    return found.length > 0 ? items[found[0] + 1] : null;
  }

  /** @param {string} name */
  getAll(name) {
    return this.find(name).map((position) => this.items[position + 1]);
  }

  /** @type {(name: string, value: unknown) => void} */
  append(name, value) {
    if (this.positions) this.#note(name, this.items.length);
    this.items.push(name, value);
    this.size++;
  }

  /**
   * The first pair with this name gets the value, and the others go.
   * @type {(name: string, value: unknown) => void}
   */
  set(name, value) {
    const found = this.find(name);
    if (found.length === 0) return this.append(name, value);
    this.items[found[0] + 1] = value;
    return found.length > 1 ? this.#remove(found.splice(1)) : undefined;
  }

  /** @type {(name: string, value?: unknown) => void} with a value, only the pairs that have it */
  delete(name, value) {
    const found = this.find(name);
    /** @param {number} position */
    const stays = (position) => value !== undefined && this.items[position + 1] !== value;
    const staying = found.filter(stays);
    if (staying.length > 0) this.positions.set(name, staying);
    else this.positions.delete(name);
    this.#remove(found.filter((position) => !stays(position)));
  }

  /** @param {number[]} leaving */
  #remove(leaving) {
    for (const position of leaving) {
      this.items[position] = this.items[position + 1] = undefined;
      if (position < this.cursor) this.passed--;
    }
    this.size -= leaving.length;
    if (this.items.length > 4 * this.size) this.reset(this.withoutHoles());
  }

  /** @returns {any[]} not to be changed */
  withoutHoles() {
    const { items } = this;
    return items.length === 2 * this.size ? items : items.filter((item) => item !== undefined);
  }
}

/** @typedef {(name: string, value: unknown) => unknown} Pick */

/** As Web IDL has it, this counts pairs, and so sees changes that are made while it runs. */
class PairIterator {
  #getList;
  #pick;
  #index;

  /**
   * @param {() => PairList} getList
   * @param {Pick} pick
   */
  constructor(getList, pick, index = 0) {
    this.#getList = getList;
    this.#pick = pick;
    this.#index = index;
  }

  next() {
    const list = this.#getList();
    if (this.#index >= list.size) return { value: /** @type {any} */ (undefined), done: true };
    const position = list.locate(this.#index++);
    return { value: this.#pick(list.items[position], list.items[position + 1]), done: false };
  }

  /**
   * What the iterator has yet to give, without moving it.
   * @param {PairIterator} iterator
   */
  static restOf(iterator) {
    const copy = new PairIterator(iterator.#getList, iterator.#pick, iterator.#index);
    return Array.from(/** @type {any} */ (copy));
  }
}
Object.setPrototypeOf(PairIterator.prototype, internals.IteratorPrototype);

/**
 * Gives the class its iterators and forEach.
 * @param {Function} Class
 * @param {(instance: any) => PairList} listOf
 * @returns {object} the prototype of the iterators
 */
function declareIterable(Class, listOf) {
  class Iterator extends PairIterator {}
  Object.defineProperties(Iterator.prototype, {
    constructor: { value: Object },
    [Symbol.toStringTag]: { value: `${Class.name} Iterator`, configurable: true },
  });

  /** @type {Record<string, Function>} */
  const methods = {
    entries() {
      return new Iterator(listOf.bind(null, this), (name, value) => [name, value]);
    },
    /** @type {(callback: Function, receiver?: unknown) => void} */
    forEach(callback, receiver = undefined) {
      require('../errors/validate.js').validateFunction(callback, 'callback');
      for (let index = 0, list = listOf(this); index < list.size; index++, list = listOf(this)) {
        const position = list.locate(index);
        callback.call(receiver, list.items[position + 1], list.items[position], this);
      }
    },
    keys() {
      return new Iterator(listOf.bind(null, this), (name) => name);
    },
    values() {
      return new Iterator(listOf.bind(null, this), (_, value) => value);
    },
  };
  Object.assign(Class.prototype, methods);
  Object.defineProperty(Class.prototype, Symbol.iterator, {
    value: methods.entries,
    writable: true,
    configurable: true,
  });
  return Iterator.prototype;
}

module.exports = { PairList, declareIterable, restOf: PairIterator.restOf };
