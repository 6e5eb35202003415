// The class URL. As the standard has it, a setter ignores a value that it cannot use.
'use strict';

const binding = require('./binding');
const parser = require('./parser.js');
const { declareInterface } = require('../events/interface.js');

const { DEFAULT_PORTS, hasOpaquePath, isSpecial, withoutBreaks } = parser;

/** @typedef {import('./parser.js').Parts} Parts */

const SHOWN = [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'searchParams',
  'hash',
];

/** @type {typeof import('./search_params.js')} loaded when the first `searchParams` is asked for */
let queries;

function errors() {
  return require('../errors/errors.js');
}

/** @param {{input: string, base?: string}} details */
function invalidUrl(details) {
  // Unlike most of Node's errors, this one does not show its code in its stack.
  return Object.assign(new TypeError('Invalid URL'), { code: 'ERR_INVALID_URL' }, details);
}

/** @type {{text?: string, parts?: Parts}} a server resolves every request against the same one */
let lastBase = { text: undefined, parts: undefined };

/**
 * @param {unknown[]} values the input, and perhaps a base
 * @returns {Parts | undefined}
 */
function parseArguments(values) {
  if (values.length === 0) throw errors().missingArgs('url');
  const input = `${values[0]}`;
  if (values[1] === undefined) return parser.parse(input);
  const text = `${values[1]}`;
  if (text !== lastBase.text) lastBase = { text, parts: parser.parse(text) };
  return lastBase.parts && parser.parse(input, lastBase.parts);
}

/** @param {Parts} url */
function canHaveCredentials(url) {
  return Boolean(url.host) && url.scheme !== 'file';
}

/** @type {(url: Parts, text: string, takesPort: boolean) => void} */
function changeHost(url, text, takesPort) {
  if (hasOpaquePath(url)) return;
  const [authority] = withoutBreaks(text).split(isSpecial(url) ? /[/?#\\]/ : /[/?#]/, 1);
  if (url.scheme === 'file') {
    parser.setHost(url, authority);
    return;
  }
  const [, host, port] = /^((?:\[[^\]]*\]?|[^:[]+)*)(?::(\d*))?/.exec(authority);
  if (port !== undefined && (!takesPort || host === '')) return;
  if (host === '' && (url.username || url.password || url.port)) return;
  if (parser.setHost(url, host) && port) parser.setPort(url, port);
}

/**
 * Spaces at the very end of a URL would be lost if it were parsed again.
 * @param {Parts} url
 */
function trimOpaquePath(url) {
  if (hasOpaquePath(url) && url.query === null && url.fragment === null) {
    url.path = url.path.trimEnd();
  }
}

class URL {
  /** @type {Parts} */
  #parts;

  /** @type {any} made when it is first asked for */
  #params;

  /** @param {...unknown} values */
  constructor(...values) {
    this.#parts = parseArguments(values);
    if (this.#parts) return;
    const input = `${values[0]}`;
    throw invalidUrl(values[1] === undefined ? { input } : { input, base: `${values[1]}` });
  }

  /** @param {...unknown} values */
  static canParse(...values) {
    return parseArguments(values) !== undefined;
  }

  /** @param {...unknown} values */
  static parse(...values) {
    const parts = parseArguments(values);
    return parts ? new URL(parser.serialize(parts)) : null;
  }

  /** The parts, with any changes that were made through `searchParams`. */
  #current() {
    const query = this.#params && queries.takeChange(this.#params);
    if (query !== undefined) {
      this.#parts.query = query || null;
      trimOpaquePath(this.#parts);
    }
    return this.#parts;
  }

  #updateParams() {
    if (this.#params) queries.setQuery(this.#params, this.#parts.query ?? '');
  }

  toString() {
    return parser.serialize(this.#current());
  }

  get href() {
    return parser.serialize(this.#current());
  }

  set href(value) {
    const input = `${value}`;
    const parts = parser.parse(input);
    if (!parts) throw invalidUrl({ input });
    this.#parts = parts;
    this.#updateParams();
  }

  get origin() {
    let url = this.#parts;
    if (url.scheme === 'blob') {
      url = parser.parse(url.path);
      if (url?.scheme !== 'http' && url?.scheme !== 'https') return 'null';
    }
    return DEFAULT_PORTS[url.scheme] ? `${url.scheme}://${parser.hostAndPort(url)}` : 'null';
  }

  get protocol() {
    return `${this.#parts.scheme}:`;
  }

  set protocol(value) {
    const url = this.#parts;
    const scheme = /^[a-z][a-z0-9+.-]*(?=:|$)/i.exec(withoutBreaks(`${value}`))?.[0].toLowerCase();
    if (scheme === undefined || scheme in DEFAULT_PORTS !== isSpecial(url)) return;
    if (scheme === 'file' && (url.username || url.password || url.port)) return;
    if (url.scheme === 'file' && url.host === '') return;
    url.scheme = scheme;
    parser.setPort(url, url.port);
  }

  get username() {
    return this.#parts.username;
  }

  set username(value) {
    const url = this.#parts;
    if (canHaveCredentials(url)) url.username = binding.encode(`${value}`, binding.USER);
  }

  get password() {
    return this.#parts.password;
  }

  set password(value) {
    const url = this.#parts;
    if (canHaveCredentials(url)) url.password = binding.encode(`${value}`, binding.USER);
  }

  get host() {
    return parser.hostAndPort(this.#parts);
  }

  set host(value) {
    changeHost(this.#parts, `${value}`, true);
  }

  get hostname() {
    return this.#parts.host ?? '';
  }

  set hostname(value) {
    changeHost(this.#parts, `${value}`, false);
  }

  get port() {
    return this.#parts.port;
  }

  set port(value) {
    const text = `${value}`;
    const [digits] = /^\d*/.exec(withoutBreaks(text));
    if (canHaveCredentials(this.#parts) && (digits || !text)) parser.setPort(this.#parts, digits);
  }

  get pathname() {
    return this.#parts.path;
  }

  set pathname(value) {
    const url = this.#parts;
    if (hasOpaquePath(url)) return;
    const text = withoutBreaks(`${value}`) || (url.host === null ? '/' : '');
    parser.setPath(url, isSpecial(url) ? text.replaceAll('\\', '/') : text);
  }

  get search() {
    const { query } = this.#current();
    return query ? `?${query}` : '';
  }

  set search(value) {
    const url = this.#parts;
    const text = `${value}`;
    if (text === '') url.query = null;
    else parser.setQuery(url, withoutBreaks(text.replace(/^\?/, '')));
    trimOpaquePath(url);
    this.#updateParams();
  }

  get searchParams() {
    if (this.#params) return this.#params;
    queries ??= require('./search_params.js');
    this.#params = new queries.URLSearchParams();
    this.#updateParams();
    return this.#params;
  }

  get hash() {
    const { fragment } = this.#parts;
    return fragment ? `#${fragment}` : '';
  }

  set hash(value) {
    const url = this.#current();
    const text = `${value}`;
    const fragment = withoutBreaks(text.replace(/^#/, ''));
    url.fragment = text === '' ? null : binding.encode(fragment, binding.FRAGMENT);
    trimOpaquePath(url);
  }

  toJSON() {
    return parser.serialize(this.#current());
  }
}

declareInterface(
  URL,
  (url) => Object.fromEntries(SHOWN.map((name) => [name, url[name]])),
  (url) => url.href,
);

module.exports = { URL, invalidUrl };
