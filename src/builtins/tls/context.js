// SecureContext: keys, certificates, trusted roots and the choice of versions and ciphers.
'use strict';

const { Buffer } = require('../buffer/buffer.js');
const { NONE } = require('../buffer/encodings.js');
const { findDigest } = require('../crypto/arguments.js');
const crypto = require('../crypto/binding');
const { validateInteger, validateString } = require('../errors/validate.js');
const binding = require('./binding');

/** @typedef {import('./binding').Context} Context */

/** Each changes who is trusted or how we prove who we are, so none may be ignored. */
const REFUSED_OPTIONS = (
  'allowPartialTrustChain clientCertEngine privateKeyEngine privateKeyIdentifier pskCallback ' +
  'pskIdentityHint requestOCSP'
).split(' ');

const VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'];
const SESSION_SECONDS = 300;
const TICKET_KEYS_SIZE = 48;

/** All the options that a context reads. */
const CONTEXT_OPTIONS = (
  'ca cert ciphers crl dhparam ecdhCurve honorCipherOrder key maxVersion minVersion passphrase ' +
  'pfx secureOptions secureProtocol sessionIdContext sessionTimeout sigalgs ticketKeys'
).split(' ');

// Forward secrecy and authenticated encryption first.
/** @type {Record<string, string>} a script may change these, through the module */
const defaults = {
  DEFAULT_CIPHERS:
    'TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256:TLS_AES_128_GCM_SHA256:' +
    'ECDHE+AES128+AESGCM:ECDHE+AESGCM:ECDHE+CHACHA20:HIGH:!aNULL:!eNULL:!MD5:!PSK:!SRP:!CAMELLIA',
  DEFAULT_ECDH_CURVE: 'auto',
  DEFAULT_MIN_VERSION: 'TLSv1.2',
  DEFAULT_MAX_VERSION: 'TLSv1.3',
};

const errors = () => require('../errors/errors.js');

/** @param {any} options */
function refuseUnsupported(options) {
  const name = REFUSED_OPTIONS.find((name) => options[name]);
  if (name) throw require('../errors/absent.js').unavailable(`the TLS option '${name}'`);
}

/** @type {(name: string, role: string) => number} */
function versionNumber(name, role) {
  if (VERSIONS.includes(name)) return crypto.constants.TLS1_VERSION + VERSIONS.indexOf(name);
  const message = `${JSON.stringify(name)} is not a valid ${role} TLS protocol version`;
  throw errors().codedError(TypeError, 'ERR_TLS_INVALID_PROTOCOL_VERSION', message);
}

/**
 * @param {any} options
 * @returns {string[]} the lowest and the highest
 */
function versionsOf({ minVersion, maxVersion, secureProtocol }) {
  const range = [
    minVersion ?? defaults.DEFAULT_MIN_VERSION,
    maxVersion ?? defaults.DEFAULT_MAX_VERSION,
  ];
  if (!secureProtocol) return range;
  const given = minVersion ?? maxVersion;
  if (given) {
    const message =
      `TLS protocol version "${given}" ` + `conflicts with secureProtocol "${secureProtocol}"`;
    throw errors().codedError(TypeError, 'ERR_TLS_PROTOCOL_VERSION_CONFLICT', message);
  }
  const method = /^(TLS|SSLv23|TLSv1(?:_[12])?)_(?:client_|server_)?method$/.exec(
    secureProtocol,
  )?.[1];
  if (method === undefined) {
    const message = `Unknown method: ${secureProtocol}`;
    throw errors().codedError(TypeError, 'ERR_TLS_INVALID_PROTOCOL_METHOD', message);
  }
  if (method === 'TLS') return range;
  return method === 'SSLv23' ? [range[0], 'TLSv1.2'] : Array(2).fill(method.replace('_', '.'));
}

/** @type {(value: any, name: string) => any} */
function checkSource(value, name) {
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return value;
  const types = ['string', 'Buffer', 'TypedArray', 'DataView'];
  throw errors().invalidArgType(`options.${name}`, types, value);
}

/** @type {(options: any, name: string) => any[]} */
function sourcesOf(options, name) {
  return options[name] ? [options[name]].flat().map((value) => checkSource(value, name)) : [];
}

/**
 * Keys and archives may each bring their own passphrase.
 * @type {(options: any, name: string, field: string) => [any, string | undefined][]}
 */
function lockedSourcesOf(options, name, field) {
  return (options[name] ? [options[name]].flat() : []).map((value) => {
    const passphrase = value?.passphrase ?? options.passphrase ?? undefined;
    if (passphrase !== undefined) validateString(passphrase, 'options.passphrase');
    return [checkSource(value?.[field] ?? value, name), passphrase];
  });
}

/** @type {(action: () => void, describe: (cause: any) => Error) => void} */
function explainFailure(action, describe) {
  try {
    action();
  } catch (cause) {
    throw describe(cause);
  }
}

/** @param {string} message */
const failed = (message) => () =>
  errors().codedError(Error, 'ERR_CRYPTO_OPERATION_FAILED', message);

/** @type {(context: Context, options: any) => void} */
function addMaterial(context, options) {
  for (const roots of sourcesOf(options, 'ca')) context.addRoots(roots);
  for (const chain of sourcesOf(options, 'cert')) context.addChain(chain);
  for (const [key, passphrase] of lockedSourcesOf(options, 'key', 'pem'))
    context.addKey(key, passphrase);
  for (const [archive, passphrase] of lockedSourcesOf(options, 'pfx', 'buf')) {
    explainFailure(
      () => context.addArchive(archive, passphrase),
      (cause) => new Error(cause.reason ?? 'Unable to load PFX certificate'),
    );
  }
  for (const list of sourcesOf(options, 'crl')) {
    explainFailure(() => context.addRevocations(list), failed('Failed to parse CRL'));
  }
}

/**
 * OpenSSL has one list for TLS 1.3, whose names begin with TLS_, and one for the versions before.
 * @param {any} options
 */
function cipherListsOf(options) {
  const ciphers = options.ciphers || defaults.DEFAULT_CIPHERS;
  validateString(ciphers, 'options.ciphers');
  /** @type {string[]} */
  const names = ciphers.split(':');
  const isModern = (/** @type {string} */ name) => /^!?TLS_/.test(name);
  return [
    names.filter(isModern).join(':'),
    names.filter((name) => name && !isModern(name)).join(':'),
  ];
}

/** @param {any} options */
function createWithAlgorithms(options) {
  const [modern, older] = cipherListsOf(options);
  const [min, max] = versionsOf(options);
  const { ecdhCurve = defaults.DEFAULT_ECDH_CURVE, sigalgs } = options;
  const ownOrder = options.honorCipherOrder ? crypto.constants.SSL_OP_CIPHER_SERVER_PREFERENCE : 0;
  const context = binding.createContext(
    Math.max(versionNumber(min, 'minimum'), older ? 0 : crypto.constants.TLS1_3_VERSION),
    versionNumber(max, 'maximum'),
    (options.secureOptions | ownOrder) >>> 0,
  );
  if (modern) context.setCipherSuites(modern);
  if (older) context.setCiphers(older);
  validateString(ecdhCurve, 'options.ecdhCurve');
  if (ecdhCurve !== 'auto') {
    explainFailure(() => context.setCurves(ecdhCurve), failed('Failed to set ECDH curve'));
  }
  if (sigalgs !== undefined && sigalgs !== null) {
    validateString(sigalgs, 'options.sigalgs');
    context.setSignatures(sigalgs);
  }
  if (options.dhparam) context.enableDHE(); // with OpenSSL's own groups, which are known to be safe
  return context;
}

/** @type {(name: string, parts: any[]) => Buffer} */
function digestOf(name, parts) {
  const hash = crypto.createHash(/** @type {any} */ (findDigest(name)));
  for (const part of parts) crypto.updateDigest(hash, part);
  return crypto.finishDigest(hash, NONE, 0);
}

/** @type {(context: Context, keys: any) => void} */
function setTicketKeys(context, keys) {
  if (!ArrayBuffer.isView(keys) || keys.byteLength !== TICKET_KEYS_SIZE) {
    throw errors().invalidArgValue('options.ticketKeys', keys, 'must be exactly 48 bytes');
  }
  const stretched = Buffer.alloc(80); // as many as OpenSSL wants
  crypto.hkdf(stretched, undefined, [keys], findDigest('sha256'));
  context.setTicketKeys(stretched);
}

class SecureContext {
  /** @type {boolean} */
  #lacksRoots;
  /** @type {boolean} */
  #hasRevocations;

  /** @param {any} [options] */
  constructor(options) {
    const settings = options ?? {};
    refuseUnsupported(settings);
    const context = createWithAlgorithms(settings);
    this.context = context;
    this.#lacksRoots = !settings.ca;
    this.#hasRevocations = Boolean(settings.crl);
    addMaterial(context, settings);

    // A client that was accepted under some roots must not resume its session under others.
    const { sessionIdContext, sessionTimeout, ticketKeys } = settings;
    if (sessionIdContext) validateString(sessionIdContext, 'options.sessionIdContext');
    const seconds = sessionTimeout ?? SESSION_SECONDS;
    validateInteger(seconds, 'options.sessionTimeout', 0, 2 ** 31 - 1);
    const trust = ['ca', 'crl', 'cert'].flatMap((name) => sourcesOf(settings, name));
    context.setSessions(digestOf('sha256', [sessionIdContext || '', ...trust]), seconds);
    if (ticketKeys) setTicketKeys(context, ticketKeys);
  }

  /**
   * The system's roots take a while to read, so that waits for a connection that checks its peer.
   * @param {boolean} verifies
   */
  _prepare(verifies) {
    if (!verifies || !this.#lacksRoots) return this.context;
    this.#lacksRoots = false;
    const error = this.context.trustSystem(!this.#hasRevocations);
    if (error) {
      const file = process.env.NODE_EXTRA_CA_CERTS;
      process.emitWarning(`Ignoring extra certs from \`${file}\`, load failed: ${error.message}`);
    }
    return this.context;
  }
}

/** @type {{key?: string, context?: SecureContext}} */
const plain = {};

/**
 * The context for one connection. Those that ask for nothing special share one.
 * @param {any} options
 * @returns {SecureContext}
 */
function contextFor(options) {
  refuseUnsupported(options);
  const { secureContext } = options;
  if (secureContext instanceof SecureContext) return secureContext;
  if (secureContext) {
    const message = 'context must be a SecureContext';
    throw errors().codedError(TypeError, 'ERR_TLS_INVALID_CONTEXT', message);
  }
  if (CONTEXT_OPTIONS.some((name) => options[name] !== undefined))
    return new SecureContext(options);
  const key = Object.values(defaults).join();
  if (plain.key !== key) Object.assign(plain, { context: new SecureContext(), key });
  return /** @type {SecureContext} */ (plain.context);
}

module.exports = {
  CONTEXT_OPTIONS,
  REFUSED_OPTIONS,
  SecureContext,
  TICKET_KEYS_SIZE,
  contextFor,
  defaults,
  digestOf,
  setTicketKeys,
};
