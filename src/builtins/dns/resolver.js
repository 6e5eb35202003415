// dns.resolve and its kin: questions put straight to a DNS server, from the loop's own thread.
// They take no worker, and know nothing of /etc/hosts.
'use strict';

const binding = require('./binding');
const { CODES, REASONS, dnsError, toWireName } = require('./shared.js');
const { codedError, invalidArgValue } = require('../errors/errors.js');
const { isIP } = require('../net/ip.js');
const {
  validateArray,
  validateFunction,
  validateInteger,
  validateString,
} = require('../errors/validate.js');

const DNS_PORT = 53;
const DEFAULT_TRIES = 4;
const MAX_INT32 = 2 ** 31 - 1;
const EINVAL = -22;
const EMPTY_LABELS = '..';

/** @type {Record<string, number>} the types of record, in the order that resolveAny gives them */
const TYPES = {
  __proto__: null,
  A: 1,
  CNAME: 5,
  AAAA: 28,
  MX: 15,
  NS: 2,
  TXT: 16,
  SRV: 33,
  PTR: 12,
  NAPTR: 35,
  SOA: 6,
  CAA: 257,
  ANY: 255,
};
const RECORD_TYPES = Object.keys(TYPES).filter((type) => type !== 'ANY');

const HANDLE = Symbol('handle');

/** @param {string} type "MX" gives "Mx" */
function capitalized(type) {
  return type[0] + type.slice(1).toLowerCase();
}

/** @type {(type: string, record: any) => object} */
function labelled(type, record) {
  if (typeof record === 'string') return { value: record, type };
  return Array.isArray(record) ? { entries: record, type } : { ...record, type };
}

/**
 * The name in lower case, with each `\DDD` decoded. Node's c-ares refuses characters that no host
 * name has, where older ones send them; so such a name is swapped for one that they all refuse.
 * @param {string} name
 */
function toQueryName(name) {
  const text = toWireName(name, 'name').toLowerCase();
  const decoded = text.replace(/\\(\d{3}|\D)/g, (_, escaped) => {
    const character = escaped.length === 3 ? String.fromCharCode(escaped) : escaped;
    if (character === '\\') return EMPTY_LABELS;
    return character === '.' ? '\\.' : character;
  });
  return /[^\w*./\\-]|\\(?!\.)/.test(decoded) ? EMPTY_LABELS : decoded;
}

/**
 * @param {binding.ResolverHandle} handle
 * @param {{name: string, type: string, syscall: string, subject: string, ttl?: boolean}} question
 * @param {Function} callback
 */
function ask(handle, { name, type, syscall, subject, ttl }, callback) {
  validateFunction(callback, 'callback');
  const typesToRead = (type === 'ANY' ? RECORD_TYPES : [type]).map((one) => TYPES[one]);
  handle.query(toQueryName(name), TYPES[type], typesToRead, (status, lists) => {
    if (status) return callback(dnsError(syscall, CODES[REASONS[status - 1]], subject));
    const records =
      type === 'ANY'
        ? RECORD_TYPES.flatMap((one, i) => lists[i].map((record) => labelled(one, record)))
        : lists[0];
    if (records.length === 0) return callback(dnsError(syscall, CODES.NODATA, subject));
    const isBare = (type === 'A' || type === 'AAAA') && !ttl;
    if (isBare)
      return callback(
        null,
        records.map((record) => record.address),
      );
    return callback(null, type === 'SOA' ? records[0] : records);
  });
}

/**
 * The name under which DNS keeps the names of an address: its digits, backwards.
 * @param {string} ip
 */
function reverseName(ip) {
  if (isIP(ip) === 4) return `${ip.split('.').reverse().join('.')}.in-addr.arpa`;
  const groups = require('../url/binding').parseIPv6(ip.split('%')[0]).split(':');
  const digits = groups.flatMap((group) => [...group.padStart(4, '0')]);
  return `${digits.reverse().join('.')}.ip6.arpa`;
}

/** @type {(ip: string, port: number) => string} */
function withPort(ip, port) {
  return ip.includes(':') ? `[${ip}]:${port}` : `${ip}:${port}`;
}

/** @type {(server: string, index: number) => string} */
function readServer(server, index) {
  validateString(server, `servers[${index}]`);
  const match = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(server);
  const ip = match ? (match[1] ?? match[2]) : server;
  if (!isIP(ip) || Number(match?.[3]) > 65535) {
    throw codedError(TypeError, 'ERR_INVALID_IP_ADDRESS', `Invalid IP address: ${server}`);
  }
  return withPort(ip.split('%')[0], Number(match?.[3]) || DNS_PORT);
}

/** The settings, which the resolvers with callbacks and with promises share. */
class ResolverBase {
  /** @param {{timeout?: number, tries?: number}} [options] */
  constructor(options = undefined) {
    const { timeout = -1, tries = DEFAULT_TRIES } = options ?? {};
    validateInteger(timeout, 'options.timeout', -1, MAX_INT32);
    validateInteger(tries, 'options.tries', 1, MAX_INT32);
    this[HANDLE] = binding.createResolver(timeout, tries);
  }

  cancel() {
    this[HANDLE].cancel();
  }

  getServers() {
    return this[HANDLE].getServers().map(({ ip, port }) =>
      port && port !== DNS_PORT ? withPort(ip, port) : ip,
    );
  }

  /** @param {string[]} servers */
  setServers(servers) {
    validateArray(servers, 'servers');
    const list = [...new Set(servers.map(readServer))].join(',');
    const status = this[HANDLE].setServers(list);
    if (status === 0) return;
    const reason =
      REASONS[status - 1] === 'NOTIMP' ? 'There are pending queries.' : REASONS[status - 1];
    const shown = require('../util/inspect.js').inspect(servers);
    throw codedError(
      Error,
      'ERR_DNS_SET_SERVERS_FAILED',
      `c-ares failed to set servers: "${reason}" [${shown}]`,
    );
  }

  /**
   * @param {string} first
   * @param {string} [second] of the other family
   */
  setLocalAddress(first, second) {
    validateString(first, 'ipv4');
    if (second !== undefined) validateString(second, 'ipv6');
    const refuse = (/** @type {string} */ message) =>
      codedError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
    const family = isIP(first);
    const other = second ?? (family === 4 ? '::' : '0.0.0.0');
    if (!family || !isIP(other)) throw refuse('Invalid IP address.');
    if (isIP(other) === family) throw refuse(`Cannot specify two IPv${family} addresses.`);
    this[HANDLE].setLocalAddress(first);
    this[HANDLE].setLocalAddress(other);
  }
}

/** @type {Record<string, Function> & ThisType<any>} the methods that ask, with callbacks */
const queries = {
  /** @type {(name: string, type: any, callback?: Function) => void} */
  resolve(name, type, callback) {
    if (typeof type === 'function') return queries.resolve4.call(this, name, type);
    validateString(type, 'rrtype');
    if (!(type in TYPES)) throw invalidArgValue('rrtype', type);
    return queries[methodName(type)].call(this, name, callback);
  },

  /** @type {(ip: string, callback: Function) => void} */
  reverse(ip, callback) {
    validateString(ip, 'name');
    const syscall = 'getHostByAddr';
    if (!isIP(ip)) throw dnsError(syscall, 'EINVAL', ip, EINVAL);
    ask(this[HANDLE], { name: reverseName(ip), type: 'PTR', syscall, subject: ip }, callback);
  },
};

/** @param {string} type */
function methodName(type) {
  return `resolve${{ A: 4, AAAA: 6 }[type] ?? capitalized(type)}`;
}

for (const type of Object.keys(TYPES)) {
  /** @type {(this: any, name: string, options: any, callback?: Function) => void} */
  queries[methodName(type)] = function (name, options, callback) {
    validateString(name, 'name');
    const question = {
      name,
      type,
      syscall: `query${capitalized(type)}`,
      subject: name,
      ttl: options?.ttl,
    };
    ask(this[HANDLE], question, callback ?? options);
  };
}

class Resolver extends ResolverBase {}
Object.assign(Resolver.prototype, queries);

/** @type {Resolver | undefined} behind dns.resolve and the other functions of the module */
let shared;

function sharedResolver() {
  shared ??= new Resolver();
  return shared;
}

/**
 * Queries that are waiting keep the resolver that they began with.
 * @param {string[]} servers
 */
function setServers(servers) {
  const resolver = new Resolver();
  resolver.setServers(servers);
  shared = resolver;
}

/**
 * The module's own functions: the methods, bound to the shared resolver.
 * @param {Record<string, Function>} methods
 */
function bindToShared(methods) {
  /** @type {Record<string, Function>} */
  const functions = { setServers, getServers: () => sharedResolver().getServers() };
  for (const [name, method] of Object.entries(methods)) {
    functions[name] = (/** @type {unknown[]} */ ...values) =>
      method.apply(sharedResolver(), values);
  }
  return functions;
}

module.exports = { Resolver, ResolverBase, bindToShared, queries };
