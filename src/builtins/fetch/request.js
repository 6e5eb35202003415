// Request: what fetch is asked to do.
'use strict';

const { Message, STATE, cloneState, exposeState, toBody } = require('./body.js');
const { TOKEN, toFields } = require('./headers.js');
const { URL } = require('../url/web.js');
const { declareInterface } = require('../events/interface.js');

/** All but `redirect` and `integrity` matter only to a browser, and are just kept. */
const DEFAULTS = {
  destination: '',
  referrer: 'about:client',
  referrerPolicy: '',
  mode: 'cors',
  credentials: 'same-origin',
  cache: 'default',
  redirect: 'follow',
  integrity: '',
  keepalive: false,
  isReloadNavigation: false,
  isHistoryNavigation: false,
};
const SETTABLE = [
  'referrer',
  'referrerPolicy',
  'mode',
  'credentials',
  'cache',
  'redirect',
  'integrity',
  'keepalive',
];
const REDIRECT_MODES = ['follow', 'manual', 'error'];
const SHOWN = ['method', 'url', 'headers', ...Object.keys(DEFAULTS), 'signal'];

/** @param {unknown} input */
function parseUrl(input) {
  try {
    return new URL(input);
  } catch (cause) {
    throw new TypeError(`Failed to parse URL from ${input}`, { cause });
  }
}

/** @param {string} method */
function readMethod(method) {
  if (/^(?:DELETE|GET|HEAD|OPTIONS|POST|PUT)$/i.test(method)) return method.toUpperCase();
  if (!TOKEN.test(method)) throw new TypeError(`'${method}' is not a valid HTTP method.`);
  if (/^(?:CONNECT|TRACE|TRACK)$/i.test(method))
    throw new TypeError(`'${method}' HTTP method is unsupported.`);
  return method;
}

/** @param {unknown} input */
function stateForUrl(input) {
  const target = parseUrl(input);
  if (target.username || target.password) {
    throw new TypeError(
      `Request cannot be constructed from a URL that includes credentials: ${input}`,
    );
  }
  return { __proto__: DEFAULTS, method: 'GET', url: target.href, target };
}

/** @type {(state: any, init: any) => void} */
function readOptions(state, init) {
  for (const name of SETTABLE) if (init[name] !== undefined) state[name] = init[name];
  if (!REDIRECT_MODES.includes(state.redirect)) {
    const expected = `Expected one of ${REDIRECT_MODES.join(', ')}.`;
    throw new TypeError(
      `Request constructor: ${state.redirect} is not an accepted type. ${expected}`,
    );
  }
  if (init.method !== undefined) state.method = readMethod(`${init.method}`);
  if (init.signal !== undefined) state.givenSignal = init.signal;
  if (state.givenSignal && typeof state.givenSignal.aborted !== 'boolean') {
    throw new TypeError("Failed to construct 'Request': member signal is not of type AbortSignal.");
  }
}

/** @type {(state: any, init: any) => void} */
function readBody(state, init) {
  const value = init.body ?? null;
  if ((value !== null || state.body) && (state.method === 'GET' || state.method === 'HEAD')) {
    throw new TypeError('Request with GET/HEAD method cannot have body.');
  }
  if (value !== null) {
    state.body = toBody(value, state.fields);
    if (!state.body.source && init.duplex !== 'half') {
      throw new TypeError('RequestInit: duplex option is required when sending a body.');
    }
  } else if (state.body?.isUnusable) {
    throw new TypeError(
      'Cannot construct a Request with a Request object that has already been used.',
    );
  } else {
    state.body = state.body?.take();
  }
}

class Request extends Message {
  /** @type {unknown} */
  #signal;

  /**
   * @param {unknown} input a URL, or a Request, whose body moves to this one
   * @param {any} [init]
   */
  constructor(input, init = undefined) {
    super();
    init ??= {};
    const state =
      input instanceof Request
        ? { __proto__: DEFAULTS, ...input[STATE], headers: undefined }
        : stateForUrl(input);
    readOptions(state, init);
    state.fields =
      init.headers === undefined && state.fields ? state.fields.copy() : toFields(init.headers);
    readBody(state, init);
    this[STATE] = state;
  }

  get signal() {
    const { givenSignal } = this[STATE];
    this.#signal ??= require('../events/abort.js').AbortSignal.any(
      givenSignal ? [givenSignal] : [],
    );
    return this.#signal;
  }

  get duplex() {
    return 'half';
  }

  clone() {
    if (this[STATE].body?.isUnusable) throw new TypeError('unusable');
    const copy = new Request(this[STATE].url);
    Object.assign(copy[STATE], cloneState(this[STATE]));
    return copy;
  }
}

exposeState(Request, ['method', 'url', ...Object.keys(DEFAULTS)]);
/** @param {any} request */
const summarize = (request) => Object.fromEntries(SHOWN.map((name) => [name, request[name]]));

declareInterface(Request, summarize, (request) => [summarize(request), request.body]);

module.exports = { Request, parseUrl };
