// URLSearchParams: the names and values of a query or a form, in order.
'use strict';

const { parseForm, writeForm } = require('./binding');
const { declareInterface } = require('../events/interface.js');
const { PairList, declareIterable, restOf } = require('./pair_list.js');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/**
 * How a URL keeps in step with its `searchParams`. The URL asks for changes when it needs its
 * query, so that many appends cost one serialization.
 * @type {(params: URLSearchParams) => string | undefined} the query, if it changed since last asked
 */
let takeChange;

/** @type {(params: URLSearchParams, query: string) => URLSearchParams} */
let setQuery;

function errors() {
  return require('../errors/errors.js');
}

/** @param {unknown} value */
function toText(value) {
  return /** @type {any} */ (`${value}`).toWellFormed();
}

/** @param {unknown[]} values the arguments of a method */
function nameIn(values) {
  if (values.length === 0) throw errors().missingArgs('name');
  return toText(values[0]);
}

/** @param {any} init a query, an iterable of pairs, or an object */
function toItems(init) {
  if (init === undefined || init === null) return [];
  if (typeof init !== 'object' && typeof init !== 'function') {
    const query = `${init}`;
    return parseForm(query[0] === '?' ? query.slice(1) : query);
  }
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

/** @type {(this: any, depth: number, options: any, inspect: Function) => string} */
function inspectIterator(_depth, options, inspect) {
  const items = restOf(this).map((item) => inspect(item, options));
  return `${this[Symbol.toStringTag]} { ${items.join(', ')} }`;
}

class URLSearchParams {
  #list;
  #hasChanged = false;

  static {
    takeChange = (params) => {
      if (!params.#hasChanged) return undefined;
      params.#hasChanged = false;
      return params.toString();
    };
    setQuery = (params, query) => {
      params.#list.reset(parseForm(query));
      params.#hasChanged = false;
      return params;
    };
    Object.defineProperty(
      declareIterable(this, (params) => params.#list),
      INSPECT,
      { value: inspectIterator },
    );
  }

  /** @param {unknown} [init] */
  constructor(init = undefined) {
    this.#list = new PairList(toItems(init));
  }

  get size() {
    return this.#list.size;
  }

  /** @param {...unknown} values a name and a value */
  append(...values) {
    if (values.length < 2) throw errors().missingArgs('name', 'value');
    this.#list.append(toText(values[0]), toText(values[1]));
    this.#hasChanged = true;
  }

  /** @param {...unknown} values a name, and perhaps a value */
  delete(...values) {
    this.#list.delete(nameIn(values), values[1] === undefined ? undefined : toText(values[1]));
    this.#hasChanged = true;
  }

  /** @param {...unknown} values a name */
  get(...values) {
    return this.#list.get(nameIn(values));
  }

  /** @param {...unknown} values a name */
  getAll(...values) {
    return this.#list.getAll(nameIn(values));
  }

  /** @param {...unknown} values a name, and perhaps a value */
  has(...values) {
    const name = nameIn(values);
    if (values[1] === undefined) return this.#list.get(name) !== null;
    return this.#list.getAll(name).includes(toText(values[1]));
  }

  /** @param {...unknown} values a name and a value */
  set(...values) {
    if (values.length < 2) throw errors().missingArgs('name', 'value');
    this.#list.set(toText(values[0]), toText(values[1]));
    this.#hasChanged = true;
  }

  sort() {
    const pairs = Array.from(/** @type {any} */ (this));
    this.#list.reset(pairs.sort((a, b) => Number(a[0] > b[0]) - Number(a[0] < b[0])).flat());
    this.#hasChanged = true;
  }

  toString() {
    return writeForm(this.#list.withoutHoles());
  }

  /** @type {(depth: number | null, options: any, inspect: Function) => string} */
  [INSPECT](depth, options, inspect) {
    if (depth !== null && depth < 0) return options.stylize('[Object]', 'special');
    const items = Array.from(/** @type {any} */ (this), ([name, value]) => {
      return `${inspect(name, options)} => ${inspect(value, options)}`;
    });
    return layOut(this.constructor.name, items, options);
  }
}

declareInterface(URLSearchParams);

module.exports = { URLSearchParams, setQuery, takeChange };
