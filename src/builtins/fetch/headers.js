// Headers: names that ignore case, and values that can hold no line break.
'use strict';

const { declareInterface, requireArguments } = require('../events/interface.js');
const { PairList, declareIterable } = require('../url/pair_list.js');

const TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const EVERYDAY_VALUE = /^[!-~][ -~]*(?<! )$/;
const PADDING = /^[\t\n\r ]+|(?<![\t\n\r ])[\t\n\r ]+$/g;

/** The fields behind a Headers, which the rest of fetch uses directly. It checks nothing. */
class Fields {
  /** @type {Map<string, {name: string, values: string[]}>} by the name in lower case */
  map = new Map();

  /** @type {InstanceType<typeof PairList> | undefined} for iterators, until something is added */
  sorted;

  isImmutable = false;

  /** @type {(name: string, value: string) => void} */
  append(name, value) {
    const key = name.toLowerCase();
    if (this.map.has(key)) this.map.get(key).values.push(value);
    else this.map.set(key, { name, values: [value] });
    this.sorted = undefined;
  }

  /** @type {(name: string, value: string) => void} */
  set(name, value) {
    const key = name.toLowerCase();
    if (this.map.has(key)) this.sorted?.set(key, value);
    else this.sorted = undefined;
    this.map.set(key, { name, values: [value] });
  }

  /** @type {(name: string, value: string | undefined) => void} */
  setDefault(name, value) {
    if (value && !this.map.has(name)) this.set(name, value);
  }

  /** @param {string} key in lower case */
  get(key) {
    return this.map.get(key)?.values.join(key === 'cookie' ? '; ' : ', ') ?? null;
  }

  /** @param {string} key in lower case */
  delete(key) {
    this.map.delete(key);
    this.sorted?.delete(key);
  }

  copy() {
    const copy = new Fields();
    this.map.forEach(({ name, values }, key) => copy.map.set(key, { name, values: [...values] }));
    return copy;
  }

  /** @returns {Record<string, string>} with the names as they were first spelled */
  toObject() {
    return Object.fromEntries(Array.from(this.map, ([key, { name }]) => [name, this.get(key)]));
  }

  /** Cookies have commas of their own, so each Set-Cookie stays a pair by itself. */
  pairs() {
    if (this.sorted) return this.sorted;
    this.sorted = new PairList([]);
    for (const key of [...this.map.keys()].sort()) {
      const values = key === 'set-cookie' ? this.map.get(key).values : [this.get(key)];
      for (const value of values) this.sorted.append(key, value);
    }
    return this.sorted;
  }
}

/** @param {unknown} value */
function toByteString(value) {
  const text = `${value}`;
  const index = text.search(/[^\0-\xff]/);
  if (index < 0) return text;
  throw new TypeError(
    `Cannot convert argument to a ByteString because the character at index ${index} ` +
      `has a value of ${text.charCodeAt(index)} which is greater than 255.`,
  );
}

/** @type {(method: string, values: unknown[], count: number) => string} */
function readName(method, values, count) {
  requireArguments(method, values, count);
  const name = `${values[0]}`;
  if (TOKEN.test(name)) return name;
  throw new TypeError(`${method}: "${toByteString(name)}" is an invalid header name.`);
}

/** @type {(method: string, value: unknown) => string} */
function readValue(method, value) {
  const given = `${value}`;
  if (EVERYDAY_VALUE.test(given)) return given;
  const text = toByteString(given).replace(PADDING, '');
  if (!/[\0\r\n]/.test(text)) return text;
  throw new TypeError(`${method}: "${text}" is an invalid header value.`);
}

/** @type {(headers: Headers) => Fields} */
let fieldsOf;

/** @type {(fields: Fields) => Headers} */
let headersOver;

/** @param {any} [init] a Headers, an iterable of pairs, or an object */
function toFields(init) {
  if (init instanceof Headers) return fieldsOf(init).copy();
  const fields = new Fields();
  if (init === undefined) return fields;
  if (Object(init) !== init) {
    throw new TypeError(
      'Headers constructor: Argument 1 could not be converted to one of: ' +
        'sequence<sequence<ByteString>>, record<ByteString, ByteString>.',
    );
  }
  for (const item of init[Symbol.iterator] ? init : Object.entries(init)) {
    const pair = typeof item === 'string' ? [item] : [...item];
    if (pair.length !== 2) {
      throw new TypeError(
        `Headers constructor: expected name/value pair to be length 2, found ${pair.length}.`,
      );
    }
    fields.append(readName('Headers.append', pair, 2), readValue('Headers.append', pair[1]));
  }
  return fields;
}

class Headers {
  /** @type {Fields} */
  #fields;

  static {
    fieldsOf = (headers) => headers.#fields;
    headersOver = (fields) => {
      const headers = new Headers();
      headers.#fields = fields;
      return headers;
    };
  }

  /** @param {unknown} [init] */
  constructor(init = undefined) {
    this.#fields = toFields(init);
  }

  #forChange() {
    if (this.#fields.isImmutable) throw new TypeError('immutable');
    return this.#fields;
  }

  /** @param {...unknown} values a name and a value */
  append(...values) {
    this.#forChange().append(
      readName('Headers.append', values, 2),
      readValue('Headers.append', values[1]),
    );
  }

  /** @param {...unknown} values a name */
  delete(...values) {
    this.#forChange().delete(readName('Headers.delete', values, 1).toLowerCase());
  }

  /** @param {...unknown} values a name */
  get(...values) {
    return this.#fields.get(readName('Headers.get', values, 1).toLowerCase());
  }

  /** @param {...unknown} values a name */
  has(...values) {
    return this.#fields.map.has(readName('Headers.has', values, 1).toLowerCase());
  }

  /** @param {...unknown} values a name and a value */
  set(...values) {
    this.#forChange().set(readName('Headers.set', values, 2), readValue('Headers.set', values[1]));
  }

  getSetCookie() {
    return [...(this.#fields.map.get('set-cookie')?.values ?? [])];
  }
}

declareIterable(Headers, (headers) => fieldsOf(headers).pairs());
// In Node any two Headers are deeply equal.
declareInterface(
  Headers,
  (headers) => fieldsOf(headers).toObject(),
  () => null,
);

module.exports = { Fields, Headers, TOKEN, headersOver, toFields };
