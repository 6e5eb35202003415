// util.inspect: any value as text for people, exactly as Node 20 writes it.
//
// This file holds the options. The work is in inspect/: the printer walks the value, shapes.js says
// what each kind of object is made of, and layout.js breaks the result into lines.
'use strict';

const { validateObject } = require('../errors/validate.js');
const { noteRestyled } = require('./binding');
const { Printer } = require('./inspect/printer.js');

/**
 * @typedef {object} Options
 * @property {boolean} showHidden
 * @property {number | null} depth
 * @property {boolean} colors
 * @property {boolean} customInspect
 * @property {boolean} showProxy
 * @property {number | null} maxArrayLength
 * @property {number | null} maxStringLength
 * @property {number} breakLength
 * @property {boolean | number} compact
 * @property {boolean | ((a: string, b: string) => number)} sorted
 * @property {boolean | 'get' | 'set'} getters
 * @property {boolean} numericSeparator
 * @property {(text: string, style: string) => string} [stylize]
 */

/** @type {Options} */
const defaults = Object.seal({
  showHidden: false,
  depth: 2,
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  maxStringLength: 10000,
  breakLength: 80,
  compact: 3,
  sorted: false,
  getters: false,
  numericSeparator: false,
});

/**
 * @param {unknown} value
 * @param {Partial<Options> | boolean | null} [given] options, or just `showHidden`
 * @param {number | null} [depth]
 * @param {boolean} [colors]
 * @returns {string}
 */
function inspect(value, given, depth = undefined, colors = undefined) {
  let options = defaults;
  if (given || given === false || depth !== undefined || colors !== undefined) {
    options = { ...defaults };
    if (depth !== undefined) options.depth = depth;
    if (colors !== undefined) options.colors = colors;
    Object.assign(options, typeof given === 'boolean' ? { showHidden: given } : given);
  }
  return new Printer(options, inspect).print(value);
}

inspect.custom = Symbol.for('nodejs.util.inspect.custom');

/**
 * Hands settings to a script, which may change them. format.c must then stop assuming.
 * @template T
 * @param {T} settings
 */
function handOut(settings) {
  noteRestyled();
  return settings;
}

Object.defineProperty(inspect, 'defaultOptions', {
  get: () => handOut(defaults),
  set(options) {
    validateObject(options, 'options');
    Object.assign(handOut(defaults), options);
  },
});

// Most scripts print without colours, so the tables wait until they are asked for.
for (const table of /** @type {const} */ (['colors', 'styles'])) {
  Object.defineProperty(inspect, table, {
    get: () => handOut(require('./colors.js'))[table],
    set(replacement) {
      Object(handOut(require('./colors.js')))[table] = replacement;
    },
    enumerable: true,
    configurable: true,
  });
}

module.exports = { defaults, inspect };
