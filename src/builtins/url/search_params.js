// URLSearchParams: the names and values of a query or a form, in order.
'use strict';

const internals = require('../../engine/internals');
const { FORM, encode, parseForm } = require('./binding');
const { declareInterface } = require('../events/interface.js');
const { validateFunction } = require('../errors/validate.js');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/**
 * How a URL keeps in step with its `searchParams`. The URL asks for changes when it needs its
 * query, so that many appends cost one serialization.
 * @typedef {object} Binding
 * @property {URLSearchParams} view
 * @property {(query: string) => void} reset
 * @property {() => string | undefined} takeChange the query, if it changed since the last call
 */

/** @type {(query: string) => Binding} */
let bindToQuery;

function errors() {
  return require('../errors/errors.js');
}

/** @param {unknown} value */
function toText(value) {
  return /** @type {any} */ (`${value}`).toWellFormed();
}

/** @type {(values: unknown[], ...names: string[]) => void} */
function requireArguments(values, ...names) {
  if (values.length < names.length) throw errors().missingArgs(...names);
}

/** @param {any} init an iterable of pairs, or an object */
function toList(init) {
  const iterate = init[Symbol.iterator];
  if (iterate === undefined || iterate === null) return Object.entries(init).flat().map(toText);
  if (typeof iterate !== 'function') {
    throw errors().codedError(TypeError, 'ERR_ARG_NOT_ITERABLE', 'Query pairs must be iterable');
  }
  return Array.from(init).flatMap((pair) => {
    const items = typeof pair === 'object' && pair?.[Symbol.iterator] ? [...pair] : [];
    if (items.length === 2) return items.map(toText);
    const message = 'Each query pair must be an iterable [name, value] tuple';
    throw errors().codedError(TypeError, 'ERR_INVALID_TUPLE', message);
  });
}

/**
 * @param {string} name
 * @param {string[]} items
 * @param {{breakLength?: number}} options
 */
function layOut(name, items, { breakLength }) {
  const line = items.join(', ');
  const width = require('../util/terminal_text.js').stripEscapes(line).length;
  if (width > breakLength) return `${name} {\n  ${items.join(',\n  ')} }`;
  return items.length > 0 ? `${name} { ${line} }` : `${name} {}`;
}

/** It sees changes that are made while it runs. */
class ParamsIterator {
  #getList;
  #pick;
  #index = 0;

  /**
   * @param {() => string[]} getList
   * @param {(name: string, value: string) => unknown} pick
   */
  constructor(getList, pick) {
    this.#getList = getList;
    this.#pick = pick;
  }

  next() {
    const list = this.#getList();
    const index = this.#index;
    if (index >= list.length) return { value: /** @type {any} */ (undefined), done: true };
    this.#index += 2;
    return { value: this.#pick(list[index], list[index + 1]), done: false };
  }

  get [Symbol.toStringTag]() {
    return 'URLSearchParams Iterator';
  }

  /** @type {(depth: number, options: any, inspect: Function) => string} */
  [INSPECT](depth, options, inspect) {
    const rest = this.#getList().slice(this.#index);
    const copy = /** @type {any} */ (new ParamsIterator(() => rest, this.#pick));
    const items = Array.from(copy, (item) => inspect(item, options));
    return `${this[Symbol.toStringTag]} { ${items.join(', ')} }`;
  }
}
Object.setPrototypeOf(ParamsIterator.prototype, internals.IteratorPrototype);

class URLSearchParams {
  /** @type {string[]} a name, its value, the next name, and so on */
  #list;
  #hasChanged = false;

  static {
    bindToQuery = (query) => {
      const view = new URLSearchParams();
      view.#list = parseForm(query);
      return {
        view,
        reset(text) {
          view.#list = parseForm(text);
          view.#hasChanged = false;
        },
        takeChange() {
          if (!view.#hasChanged) return undefined;
          view.#hasChanged = false;
          return view.toString();
        },
      };
    };
  }

  /** @param {unknown} [init] */
  constructor(init = undefined) {
    if (init === undefined || init === null) this.#list = [];
    else if (typeof init === 'object' || typeof init === 'function') this.#list = toList(init);
    else this.#list = parseForm(`${init}`.replace(/^\?/, ''));
  }

  /**
   * Where the first pair with this name is, or -1.
   * @param {string} name
   * @param {number} [from]
   */
  #find(name, from = 0) {
    let index = this.#list.indexOf(name, from);
    while (index % 2 === 1) index = this.#list.indexOf(name, index + 1);
    return index;
  }

  /** @param {(name: string, value: string, index: number) => boolean} isDropped */
  #drop(isDropped) {
    const list = this.#list;
    this.#list = [];
    for (let i = 0; i < list.length; i += 2) {
      if (!isDropped(list[i], list[i + 1], i)) this.#list.push(list[i], list[i + 1]);
    }
    this.#hasChanged = true;
  }

  /** @param {string} name */
  #valuesOf(name) {
    const values = [];
    for (let i = this.#find(name); i >= 0; i = this.#find(name, i + 2))
      values.push(this.#list[i + 1]);
    return values;
  }

  get size() {
    return this.#list.length / 2;
  }

  /** @param {...unknown} values a name and a value */
  append(...values) {
    requireArguments(values, 'name', 'value');
    this.#list.push(toText(values[0]), toText(values[1]));
    this.#hasChanged = true;
  }

  /** @param {...unknown} values a name, and perhaps a value */
  delete(...values) {
    requireArguments(values, 'name');
    const wanted = toText(values[0]);
    const only = values[1] === undefined ? undefined : toText(values[1]);
    const first = this.#find(wanted);
    this.#hasChanged = true;
    if (first < 0) return;
    if (only === undefined && this.#find(wanted, first + 2) < 0) this.#list.splice(first, 2);
    else this.#drop((name, value) => name === wanted && (only === undefined || value === only));
  }

  /** @param {...unknown} values a name */
  get(...values) {
    if (values.length === 0) throw errors().missingArgs('name');
    const index = this.#find(toText(values[0]));
    return index < 0 ? null : this.#list[index + 1];
  }

  /** @param {...unknown} values a name */
  getAll(...values) {
    requireArguments(values, 'name');
    return this.#valuesOf(toText(values[0]));
  }

  /** @param {...unknown} values a name, and perhaps a value */
  has(...values) {
    requireArguments(values, 'name');
    const found = this.#valuesOf(toText(values[0]));
    return values[1] === undefined ? found.length > 0 : found.includes(toText(values[1]));
  }

  /** @param {...unknown} values a name and a value */
  set(...values) {
    requireArguments(values, 'name', 'value');
    const wanted = toText(values[0]);
    const value = toText(values[1]);
    const first = this.#find(wanted);
    this.#hasChanged = true;
    if (first < 0) {
      this.#list.push(wanted, value);
      return;
    }
    this.#list[first + 1] = value;
    if (this.#find(wanted, first + 2) >= 0)
      this.#drop((name, _, i) => name === wanted && i > first);
  }

  sort() {
    const pairs = Array.from(/** @type {any} */ (this.entries()));
    this.#list = pairs.sort((a, b) => Number(a[0] > b[0]) - Number(a[0] < b[0])).flat();
    this.#hasChanged = true;
  }

  entries() {
    return new ParamsIterator(
      () => this.#list,
      (name, value) => [name, value],
    );
  }

  /**
   * @param {Function} callback
   * @param {unknown} [receiver]
   */
  forEach(callback, receiver = undefined) {
    validateFunction(callback, 'callback');
    for (let i = 0; i < this.#list.length; i += 2) {
      callback.call(receiver, this.#list[i + 1], this.#list[i], this);
    }
  }

  keys() {
    return new ParamsIterator(
      () => this.#list,
      (name) => name,
    );
  }

  values() {
    return new ParamsIterator(
      () => this.#list,
      (_, value) => value,
    );
  }

  toString() {
    const list = this.#list;
    const pairs = [];
    for (let i = 0; i < list.length; i += 2) {
      pairs.push(`${encode(list[i], FORM)}=${encode(list[i + 1], FORM)}`);
    }
    return pairs.join('&');
  }

  /** @type {(depth: number | null, options: any, inspect: Function) => string} */
  [INSPECT](depth, options, inspect) {
    if (depth !== null && depth < 0) return options.stylize('[Object]', 'special');
    /** @type {string[]} */
    const items = [];
    this.forEach((/** @type {string} */ value, /** @type {string} */ name) => {
      items.push(`${inspect(name, options)} => ${inspect(value, options)}`);
    });
    return layOut(this.constructor.name, items, options);
  }
}

declareInterface(URLSearchParams);
Object.defineProperty(URLSearchParams.prototype, Symbol.iterator, {
  value: URLSearchParams.prototype.entries,
  writable: true,
  configurable: true,
});

module.exports = { URLSearchParams, bindToQuery };
