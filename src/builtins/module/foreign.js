// Makes CommonJS files, JSON and built-in modules look like ES modules to those that import them.
// The whole value is the default export. Named exports are copies of its properties.
'use strict';

const Module = require('./module.js');

/** @typedef {import('./record.js').Steps} Steps */

/** @type {Array<() => void>} */
const builtinCopiers = [];

/** @type {(object: any, name: string) => unknown} */
function readOrNothing(object, name) {
  try {
    return object[name];
  } catch {
    return undefined;
  }
}

/**
 * @param {Iterable<string>} names
 * @param {() => any} load
 * @param {boolean} [isBuiltin]
 * @returns {Steps}
 */
function* stepsFor(names, load, isBuiltin) {
  /** @type {any} */
  let whole = null;
  /** @type {Map<string, PropertyDescriptor>} */
  const copies = new Map();
  const keys = [...names].filter((name) => name !== 'default');
  // A getter is called when its name is first used: a built-in's would load yet more modules.
  /** @param {string} name */
  const read = (name) => {
    const copy = copies.get(name);
    if (copy?.get) Object.assign(copy, { value: readOrNothing(whole, name), get: undefined });
    return copy?.value;
  };
  const exports = keys.map((name) => ({ name, read: () => read(name) }));
  exports.push({ name: 'default', read: () => whole });
  yield { hasAwait: false, requests: [], imports: [], exports };
  yield;

  whole = load();
  const copyAll = () => {
    for (const name of keys) copies.set(name, Object.getOwnPropertyDescriptor(whole ?? {}, name));
  };
  copyAll();
  if (isBuiltin) builtinCopiers.push(copyAll);
}

/** @type {(place: import('./locate.js').Place, source?: string) => Steps} */
function stepsOf({ url, filename, format }, source) {
  if (format === 'builtin') {
    const whole = require('./builtin.js').requireBuiltin(url);
    return stepsFor(Object.keys(whole), () => whole, true);
  }
  if (url.startsWith('data:')) return stepsFor([], () => JSON.parse(source));
  /** @type {Iterable<string>} */
  const names = format === 'json' ? [] : require('./export_names.js')(source, filename);
  return stepsFor(names, () => Module._load(filename, undefined, false));
}

function syncBuiltinExports() {
  for (const copyAll of builtinCopiers) copyAll();
}

module.exports = { stepsOf, syncBuiltinExports };
