// process.env. Every value is a string, and a change also reaches the C library, which is how
// UV_THREADPOOL_SIZE and TZ take effect when a script sets them.
'use strict';

const binding = require('./binding');

/** @type {Record<string, string>} */
const variables = {};

// On Windows the case of a name does not matter: process.env.PATH is its "Path".
const ignoresCase = binding.platform === 'win32';

/**
 * The name as the variable itself spells it.
 * @type {(name: any) => any}
 */
function spell(name) {
  if (!ignoresCase || typeof name === 'symbol' || name in variables) return name;
  const wanted = name.toUpperCase();
  return Object.keys(variables).find((known) => known.toUpperCase() === wanted) ?? name;
}

/** @type {ProxyHandler<Record<string, string>>} */
const readingInAnyCase = {
  get: (target, name) => target[spell(name)],
  has: (target, name) => spell(name) in target,
};

/** @type {(name: string, value: string) => void} */
function store(name, value) {
  const attributes = { value, writable: true, enumerable: true, configurable: true };
  Object.defineProperty(variables, name, attributes);
}

for (const entry of binding.environment()) {
  const equals = entry.indexOf('=');
  if (equals > 0) store(entry.slice(0, equals), entry.slice(equals + 1));
}

/**
 * The system has no room for a NUL in a value, or for some names.
 * @type {(target: object, key: any, value: unknown) => boolean}
 */
function set(target, key, value) {
  const [name, text] = [key, value].map((part) => `${part}`.split('\0', 1)[0]);
  if (name === '' || name.includes('=')) return true;
  binding.setVariable(name, text);
  store(spell(name), text);
  return true;
}

/** @type {(target: object, name: any, descriptor: PropertyDescriptor) => boolean} */
function defineProperty(target, name, descriptor) {
  const { value, configurable, writable, enumerable } = descriptor;
  if ('value' in descriptor && configurable && writable && enumerable) {
    return set(target, name, value);
  }
  const rule =
    'get' in descriptor || 'set' in descriptor
      ? 'does not accept an accessor(getter/setter) descriptor'
      : 'only accepts a configurable, writable, and enumerable data descriptor';
  const { codedError } = require('../errors/errors.js');
  throw codedError(TypeError, 'ERR_INVALID_OBJECT_DEFINE_PROPERTY', `'process.env' ${rule}`);
}

// Noted for structuredClone, which refuses any other proxy.
module.exports = require('../../engine/internals').environment = new Proxy(variables, {
  ...(ignoresCase && readingInAnyCase),
  set,
  defineProperty,
  /** @type {(target: object, name: any) => boolean} */
  deleteProperty(target, name) {
    if (typeof name !== 'symbol') binding.setVariable(name);
    return delete variables[spell(name)];
  },
});
