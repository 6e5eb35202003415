// Node's older URL API, which follows no standard and which Express and many packages still use.
// A Url is plain data: a part that is absent is null, and nothing keeps the parts in step.
'use strict';

const { SLASHED, readUrl } = require('./legacy_parse.js');
const { validateString } = require('../errors/validate.js');

/** @this {any} */
function Url() {
  this.protocol = null;
  this.slashes = null;
  this.auth = null;
  this.host = null;
  this.port = null;
  this.hostname = null;
  this.hash = null;
  this.search = null;
  this.query = null;
  this.pathname = null;
  this.path = null;
  this.href = null;
}

/** @type {(text: string, prefix: string) => string} */
function startedWith(text, prefix) {
  return text === '' || text[0] === prefix ? text : prefix + text;
}

/** @param {any} url */
function formatAuthority({ auth, host, hostname, port }) {
  if (!host && !hostname) return '';
  const { escape } = require('../querystring/querystring.js');
  const credentials = auth ? `${escape(auth).replaceAll('%3A', ':')}@` : '';
  if (host) return credentials + host;
  const needsBrackets = hostname.includes(':') && !/^\[.*\]$/.test(hostname);
  return `${credentials}${needsBrackets ? `[${hostname}]` : hostname}${port ? `:${port}` : ''}`;
}

/** @param {any} url */
function formatSearch({ search, query }) {
  if (!search && typeof query === 'object' && query !== null) {
    search = require('../querystring/querystring.js').stringify(query);
    if (search) search = `?${search}`;
  }
  return startedWith((search || '').replaceAll('#', '%23'), '?');
}

/** @type {Record<string, Function> & ThisType<any>} */
const methods = {
  /** @type {(text: string, parsesQuery?: boolean, slashesDenoteHost?: boolean) => any} */
  parse(text, parsesQuery, slashesDenoteHost) {
    validateString(text, 'url');
    const isPlainPath = readUrl(this, text, slashesDenoteHost);
    if (parsesQuery) this.query = require('../querystring/querystring.js').parse(this.query);
    if (this.pathname || this.search) this.path = (this.pathname ?? '') + (this.search ?? '');
    this.href = isPlainPath ? this.path : this.format();
    return this;
  },

  format() {
    let protocol = this.protocol || '';
    if (protocol && !protocol.endsWith(':')) protocol += ':';
    const authority = formatAuthority(this);
    let path = (this.pathname || '').replace(/[#?]/g, encodeURIComponent);
    let slashes = protocol === 'file:' ? '//' : '';
    if (this.slashes || (authority && SLASHED.includes(protocol))) {
      slashes = '//';
      path = startedWith(path, '/');
    }
    return (
      protocol + slashes + authority + path + formatSearch(this) + startedWith(this.hash || '', '#')
    );
  },

  /** @param {any} relative */
  resolve(relative) {
    return this.resolveObject(relative).format();
  },

  /** @param {any} relative */
  resolveObject(relative) {
    const target = typeof relative === 'string' ? parse(relative, false, true) : relative;
    const result = require('./legacy_resolve.js').resolveUrl(this, target);
    const url = Object.assign(new /** @type {any} */ (Url)(), result);
    url.path = url.pathname || url.search ? (url.pathname ?? '') + (url.search ?? '') : null;
    url.href = url.format();
    return url;
  },
};
Object.assign(Url.prototype, methods);

/** @type {(url: any, parsesQuery?: boolean, slashesDenoteHost?: boolean) => any} */
function parse(url, parsesQuery, slashesDenoteHost) {
  if (url instanceof Url) return url;
  return new /** @type {any} */ (Url)().parse(url, parsesQuery, slashesDenoteHost);
}

/** @param {any} url */
function format(url) {
  if (typeof url === 'string') return parse(url).format();
  if (typeof url === 'object' && url !== null) return methods.format.call(url);
  throw require('../errors/errors.js').invalidArgType('urlObject', ['Object', 'string'], url);
}

/** @type {(from: any, to: any) => string} */
function resolve(from, to) {
  return parse(from, false, true).resolve(parse(to, false, true));
}

/** @type {(from: any, to: any) => any} */
function resolveObject(from, to) {
  return from ? parse(from, false, true).resolveObject(to) : to;
}

module.exports = { Url, format, parse, resolve, resolveObject };
