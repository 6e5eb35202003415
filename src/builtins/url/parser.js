// From text to the parts of a URL and back, with the results of the WHATWG URL Standard.
//
// The standard steps through its input a character at a time. Here the text is cut at its
// delimiters first, and each part is then checked whole, by a function that URL's setters share.
'use strict';

const binding = require('./binding');
const { parseHost } = require('./host.js');

const { encode, normalizePath } = binding;

/**
 * Every part is already encoded.
 * @typedef {object} Parts
 * @property {string} scheme
 * @property {string} username
 * @property {string} password
 * @property {string | null} host
 * @property {string} port empty for the scheme's default
 * @property {string} path
 * @property {string | null} query
 * @property {string | null} fragment
 */

/**
 * The "special" schemes, which have a domain for a host and take a backslash for a slash.
 * @type {Record<string, string>}
 */
const DEFAULT_PORTS = {
  __proto__: null,
  ftp: '21',
  file: '',
  http: '80',
  https: '443',
  ws: '80',
  wss: '443',
};

const MAX_PORT = 65535;
const OUTLINE = /^(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s;
const AUTHORITY = /^(?:([^/]*)@)?((?:\[[^\]/]*\]?|[^:/[]+)*)(?::([^/]*))?(.*)$/s;
const DRIVE = /^[a-zA-Z][:|](?:\/|$)/;

/** @param {Parts} url */
function isSpecial(url) {
  return url.scheme in DEFAULT_PORTS;
}

/**
 * As in "mailto:a@b", where the path is just text.
 * @param {Parts} url
 */
function hasOpaquePath(url) {
  return url.host === null && url.path[0] !== '/';
}

/** @param {string} text */
function withoutBreaks(text) {
  return text.replace(/[\t\n\r]/g, '');
}

/** @param {string} text */
function withoutLeadingSlashes(text) {
  let start = 0;
  while (text[start] === '/') start++;
  return text.slice(start);
}

/** @type {(url: Parts, text: string) => boolean} */
function setHost(url, text) {
  const isFile = url.scheme === 'file';
  const host = isFile && text === '' ? '' : parseHost(text, isSpecial(url));
  if (host === undefined) return false;
  url.host = isFile && host === 'localhost' ? '' : host;
  return true;
}

/** @type {(url: Parts, digits: string) => boolean} */
function setPort(url, digits) {
  if (/\D/.test(digits) || Number(digits) > MAX_PORT) return false;
  const port = digits && String(Number(digits));
  url.port = port === DEFAULT_PORTS[url.scheme] ? '' : port;
  return true;
}

/** @type {(url: Parts, text: string) => void} */
function setPath(url, text) {
  if (text[0] !== '/' && (text !== '' || isSpecial(url))) text = `/${text}`;
  url.path = normalizePath(text, url.scheme === 'file');
}

/** @type {(url: Parts, text: string) => void} */
function setQuery(url, text) {
  url.query = encode(text, isSpecial(url) ? binding.SPECIAL_QUERY : binding.QUERY);
}

/**
 * "user:password@host:port/path"
 * @type {(url: Parts, text: string) => boolean}
 */
function readAuthorityAndPath(url, text) {
  const match = AUTHORITY.exec(text);
  const credentials = match[1];
  const port = match[3];
  if (match[2] === '' && (credentials !== undefined || port !== undefined)) return false;
  if (credentials) {
    const colon = `${credentials}:`.indexOf(':');
    url.username = encode(credentials.slice(0, colon), binding.USER);
    url.password = encode(credentials.slice(colon + 1), binding.USER);
  }
  setPath(url, match[4]);
  return setHost(url, match[2]) && (!port || setPort(url, port));
}

/** @type {(url: Parts, text: string, base: Parts) => void} */
function readRelativePath(url, text, base) {
  url.username = base.username;
  url.password = base.password;
  url.host = base.host;
  url.port = base.port;
  if (text === '') {
    url.path = base.path;
    url.query = base.query;
  } else if (text[0] === '/') {
    setPath(url, text);
  } else {
    setPath(url, `${base.path.slice(0, Math.max(base.path.lastIndexOf('/'), 0))}/${text}`);
  }
}

/**
 * A file URL has no credentials or port, and a Windows drive acts as the root of its path.
 * @type {(url: Parts, text: string, base?: Parts) => boolean}
 */
function readFile(url, text, base) {
  url.host = '';
  if (text.startsWith('//')) {
    const end = DRIVE.test(text.slice(2)) ? 2 : `${text}/`.indexOf('/', 2);
    setPath(url, text.slice(end));
    return setHost(url, text.slice(2, end));
  }
  if (!base) {
    setPath(url, text);
    return true;
  }
  const baseDrive = DRIVE.test(base.path.slice(1)) ? base.path.slice(0, 3) : '';
  if (DRIVE.test(text)) text = `/${text}`;
  else if (text[0] === '/' && !DRIVE.test(text.slice(1))) text = baseDrive + text;
  else if (text !== '' && text[0] !== '/' && base.path === baseDrive) text = `${baseDrive}/${text}`;
  readRelativePath(url, text, base);
  return true;
}

/**
 * Reads what lies between the scheme and the query.
 * @param {Parts} url
 * @param {string} text
 * @param {Parts} [base] if the text may be relative to it
 */
function readLocation(url, text, base) {
  if (isSpecial(url)) {
    text = text.replaceAll('\\', '/');
    if (url.scheme === 'file') return readFile(url, text, base);
    if (!base || text.startsWith('//'))
      return readAuthorityAndPath(url, withoutLeadingSlashes(text));
  }
  if (text.startsWith('//')) return readAuthorityAndPath(url, text.slice(2));
  if (base) readRelativePath(url, text, base);
  else if (text[0] === '/') setPath(url, text);
  else url.path = encode(text, binding.CONTROLS);
  return true;
}

/**
 * @param {string} input
 * @param {Parts} [base]
 * @returns {Parts | undefined} undefined if the input is no URL
 */
function parse(input, base) {
  if (/[\0- ]/.test(input))
    input = withoutBreaks(input.replace(/^[\0- ]+|(?<![\0- ])[\0- ]+$/g, ''));
  const match = OUTLINE.exec(input);
  const scheme = match[1]?.toLowerCase();
  if (scheme === undefined && (!base || (hasOpaquePath(base) && input[0] !== '#')))
    return undefined;
  /** @type {Parts} */
  const url = {
    scheme: scheme ?? base.scheme,
    username: '',
    password: '',
    host: null,
    port: '',
    path: '',
    query: null,
    fragment: null,
  };
  const isRelative = scheme === undefined || (scheme === base?.scheme && isSpecial(url));
  if (!readLocation(url, match[2], isRelative ? base : undefined)) return undefined;
  if (match[3] !== undefined) setQuery(url, match[3]);
  if (match[4] !== undefined) url.fragment = encode(match[4], binding.FRAGMENT);
  return url;
}

/** @param {Parts} url */
function hostAndPort(url) {
  return url.port === '' ? (url.host ?? '') : `${url.host}:${url.port}`;
}

/** @param {Parts} url */
function serialize(url) {
  let text = `${url.scheme}:`;
  if (url.host !== null) {
    const credentials = url.password === '' ? url.username : `${url.username}:${url.password}`;
    text += `//${credentials && `${credentials}@`}${hostAndPort(url)}`;
  } else if (url.path.startsWith('//')) {
    text += '/.'; // or the path would be read back as a host
  }
  text += url.path;
  if (url.query !== null) text += `?${url.query}`;
  return url.fragment === null ? text : `${text}#${url.fragment}`;
}

module.exports = {
  DEFAULT_PORTS,
  hasOpaquePath,
  hostAndPort,
  isSpecial,
  parse,
  serialize,
  setHost,
  setPath,
  setPort,
  setQuery,
  withoutBreaks,
};
