// util.MIMEType: a media type such as `text/html; charset=utf-8`, as the MIME Sniffing standard
// reads and writes one.
'use strict';

const { codedError } = require('../errors/errors.js');

const NOT_IN_TOKEN = /[^\w!#$%&'*+.^`|~-]/;
const NOT_IN_VALUE = /[^\t -~\x80-\xff]/;
const PARAMETER = /;[\t\n\r ]*([^;=]*)(?:=(?:"((?:[^"\\]|\\[^]?)*)"?[^;]*|([^;]*)))?/g;

/** @param {string} text */
const isToken = (text) => text !== '' && !NOT_IN_TOKEN.test(text);

/** @type {(role: string, whole: string, index: number) => Error} */
function invalid(role, whole, index) {
  const place = index < 0 ? '' : ` at ${index}`;
  const message = `The MIME syntax for a ${role} in "${whole}" is invalid${place}`;
  return codedError(TypeError, 'ERR_INVALID_MIME_SYNTAX', message);
}

/** @type {(text: string, role: string, whole?: string) => string} */
function checkedToken(text, role, whole = text) {
  if (!isToken(text)) throw invalid(role, whole, text.search(NOT_IN_TOKEN));
  return text;
}

class MIMEParams {
  /** @type {Map<string, string>} */
  #values = new Map();

  /** @param {string} name */
  get(name) {
    return this.#values.get(name) ?? null;
  }

  /** @param {string} name */
  has(name) {
    return this.#values.has(name);
  }

  /** @type {(name: string, value: string) => void} */
  set(name, value) {
    const index = `${value}`.search(NOT_IN_VALUE);
    if (index >= 0) throw invalid('parameter value', value, index);
    this.#values.set(checkedToken(`${name}`, 'parameter name'), `${value}`);
  }

  /** @param {string} name */
  delete(name) {
    this.#values.delete(name);
  }

  entries() {
    return this.#values.entries();
  }

  keys() {
    return this.#values.keys();
  }

  values() {
    return this.#values.values();
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  toString() {
    /** @param {string} value */
    const quote = (value) => (isToken(value) ? value : `"${value.replace(/["\\]/g, '\\$&')}"`);
    return Array.from(this, ([name, value]) => `${name}=${quote(value)}`).join(';');
  }

  toJSON() {
    return this.toString();
  }
}

class MIMEType {
  #type;
  #subtype;
  #params = new MIMEParams();

  /** @param {string} input */
  constructor(input) {
    const text = `${input}`;
    const [, type, subtype, rest] = /^([^/]*)\/([^;]*)([^]*)/.exec(text.trim()) ?? [];
    if (type === undefined) throw invalid('type', text, -1);
    this.#type = checkedToken(type, 'type', text).toLowerCase();
    this.#subtype = checkedToken(subtype.trimEnd(), 'subtype', text).toLowerCase();
    for (const [, given, quoted, plain] of rest.matchAll(PARAMETER)) {
      const name = given.toLowerCase();
      const value = quoted?.replace(/\\([^])/g, '$1') ?? (plain?.trimEnd() || undefined);
      const isValid = isToken(name) && value !== undefined && !NOT_IN_VALUE.test(value);
      if (isValid && !this.#params.has(name)) this.#params.set(name, value);
    }
  }

  get type() {
    return this.#type;
  }

  set type(type) {
    this.#type = checkedToken(`${type}`, 'type').toLowerCase();
  }

  get subtype() {
    return this.#subtype;
  }

  set subtype(subtype) {
    this.#subtype = checkedToken(`${subtype}`, 'subtype').toLowerCase();
  }

  get essence() {
    return `${this.#type}/${this.#subtype}`;
  }

  get params() {
    return this.#params;
  }

  toString() {
    return [this.essence, `${this.#params}`].filter(Boolean).join(';');
  }

  toJSON() {
    return this.toString();
  }
}

module.exports = { MIMEParams, MIMEType };
