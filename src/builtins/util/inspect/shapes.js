// What each kind of object is made of when it is printed:
//
//   heading open item, item, key: value, key: value close
//
// A function has a heading and keys; a Map has items. The printer leaves out what is empty.
'use strict';

const internals = require('../../../engine/internals');
const { keysBesideIndices, keysOf } = require('../keys.js');
const { kindOf, unbox } = require('../kind.js');
const { title } = require('./names.js');

/** @typedef {import('./printer.js').Printer} Printer */

// To the engine these are of their classes' kinds, but they hold nothing worth showing.
const HOLLOW_PROTOTYPES = [Boolean, Date, Error, Number, String].map((Class) => Class.prototype);

/** @type {typeof import('./items.js') | undefined} */
let itemPrinters;

/** How items are printed, which is not needed for plain objects. */
function items() {
  return (itemPrinters ??= require('./items.js'));
}

class Shape {
  /**
   * @param {any} value
   * @param {string | null} name of its class; null if it has no prototype
   * @param {string} tag
   */
  constructor(value, name, tag) {
    this.value = value;
    this.name = name;
    this.tag = tag;
    this.kind = kindOf(value);
    this.heading = '';
    this.open = '{';
    this.close = '}';
    /** Lists keep their order when sorted, and may be set in columns. */
    this.isList = false;
    /** @type {((value: any, printer: Printer) => string[]) | undefined} */
    this.printItems = undefined;
    /** @type {(string | symbol)[]} */
    this.keys = [];
  }

  /** @param {string} open */
  list(open) {
    this.open = open;
    this.close = ']';
    this.isList = true;
    return this;
  }

  /**
   * Opens with the name of the class.
   * @param {number} [size]
   */
  titled(size) {
    this.open = `${title(this, this.kind, size)} {`;
    return this;
  }

  /** Whether the object's class is the one for its kind, which then goes without saying. */
  isOrdinary() {
    return this.name === this.kind && (this.tag === '' || this.tag === this.kind);
  }
}

/** @typedef {(shape: Shape, printer: Printer) => void} Describer */

/** @type {Describer} */
function describeArray(shape) {
  const { length } = shape.value;
  shape.list(shape.isOrdinary() ? '[' : `${title(shape, 'Array', length)} [`);
  if (length > 0) shape.printItems = items().ofArray;
}

/** @type {Describer} */
function describeTypedArray(shape, { options }) {
  const { length } = shape.value;
  shape.list(`${title(shape, shape.kind, length ?? 0)} [`);
  if (length > 0 || options.showHidden) shape.printItems = items().ofTypedArray;
}

/** @type {Describer} */
function describeCollection(shape) {
  const size = Reflect.get((shape.kind === 'Map' ? Map : Set).prototype, 'size', shape.value);
  shape.titled(size);
  if (size > 0) shape.printItems = shape.kind === 'Map' ? items().ofMap : items().ofSet;
}

/** @type {Describer} */
function describeIterator(shape) {
  const givesPairs = internals.previewEntries(shape.value)[1];
  const label = givesPairs ? shape.kind.replace('Iterator', 'Entries') : shape.kind;
  shape.open = `${shape.tag && shape.tag !== shape.kind ? `[${shape.tag}] ` : ''}[${label}] {`;
  shape.printItems = items().ofIterator;
}

/** @type {Describer} */
function describeWeakCollection(shape, printer) {
  shape.titled().printItems = () => [printer.stylize('<items unknown>', 'special')];
}

/** @param {Shape} shape */
function classHeading({ value, name, tag }) {
  const parts = ['class', (Object.hasOwn(value, 'name') && value.name) || '(anonymous)'];
  if (name !== null && name !== 'Function') parts.push(`[${name}]`);
  if (tag !== '' && tag !== name) parts.push(`[${tag}]`);
  const parent = name === null ? '[null prototype]' : Object.getPrototypeOf(value).name;
  if (parent) parts.push(`extends ${parent}`);
  return `[${parts.map(String).join(' ')}]`;
}

/** @param {Shape} shape */
function functionHeading({ value, name, tag }) {
  const type = /^(Async|Generator|AsyncGenerator)Function$/.test(tag) ? tag : 'Function';
  const orphan = name === null ? ' (null prototype)' : '';
  let heading = `[${type}${orphan}${value.name ? `: ${String(value.name)}` : ' (anonymous)'}]`;
  if (name !== null && name !== type) heading += ` ${name}`;
  return tag !== '' && tag !== name ? `${heading} [${tag}]` : heading;
}

/** @type {Describer} */
function describeFunction(shape, printer) {
  // A method may be named "class" too, but a parenthesis follows its name.
  const isClass = /^class(?![\w$]|\s*\()/.test(Function.prototype.toString.call(shape.value));
  const heading = isClass ? classHeading(shape) : functionHeading(shape);
  shape.heading = shape.keys.length > 0 ? heading : printer.stylize(heading, 'special');
}

/** @type {Describer} */
function describeBox(shape, printer) {
  const { kind, name, tag } = shape;
  const note = name === kind ? '' : ` (${name ?? 'null prototype'})`;
  const content = printer.inspect(unbox(shape.value), {
    ...printer.options,
    colors: false,
    stylize: undefined,
  });
  const heading = `[${kind}${note}: ${content}]${tag !== '' && tag !== name ? ` [${tag}]` : ''}`;
  shape.heading = shape.keys.length > 0 ? heading : printer.stylize(heading, kind.toLowerCase());
}

/**
 * For a Date or a RegExp, which is coloured only if no properties follow.
 * @param {Shape} shape
 * @param {Printer} printer
 * @param {string} text
 */
function describeLiteral(shape, printer, text) {
  const heading = shape.isOrdinary() ? text : `${title(shape, shape.kind)} ${text}`;
  const isAlone = shape.keys.length === 0 || printer.isTooDeep();
  shape.heading = isAlone ? printer.stylize(heading, shape.kind.toLowerCase()) : heading;
}

/** @type {Record<string, Describer>} */
const describers = {
  Array: describeArray,
  Map: describeCollection,
  Set: describeCollection,
  'Map Iterator': describeIterator,
  'Set Iterator': describeIterator,
  WeakMap: describeWeakCollection,
  WeakSet: describeWeakCollection,
  Function: describeFunction,
  Boolean: describeBox,
  Number: describeBox,
  String: describeBox,
  Symbol: describeBox,
  Arguments(shape) {
    shape.open = '[Arguments] {';
    shape.kind = 'Object';
  },
  Module(shape) {
    shape.titled();
  },
  External(shape, printer) {
    shape.heading = printer.stylize('[External]', 'special'); // an addon's pointer
  },
  Date(shape, printer) {
    const { getTime, toISOString } = Date.prototype;
    const isValid = !Number.isNaN(getTime.call(shape.value));
    describeLiteral(shape, printer, isValid ? toISOString.call(shape.value) : 'Invalid Date');
  },
  RegExp(shape, printer) {
    const regexp = shape.name === null ? new RegExp(shape.value) : shape.value;
    describeLiteral(shape, printer, RegExp.prototype.toString.call(regexp));
  },
  Error(shape, printer) {
    require('./errors.js').describeError(shape, printer);
  },
  Promise(shape) {
    shape.titled().printItems = items().ofPromise;
  },
  ArrayBuffer(shape, printer) {
    shape.titled();
    if (shape.value === printer.shownBuffer && shape.keys.length === 0) {
      shape.heading = `${shape.open} byteLength: ${printer.print(shape.value.byteLength)} }`;
      return;
    }
    shape.keys.unshift('byteLength');
    shape.printItems = items().ofArrayBuffer;
  },
  DataView(shape) {
    shape.titled().keys.unshift('byteLength', 'byteOffset', 'buffer');
  },
};

/**
 * Fills in a new shape.
 * @type {Describer}
 */
function describe(shape, printer) {
  const { value, kind } = shape;
  const isTypedArray = kind !== 'Object' && kind !== 'DataView' && ArrayBuffer.isView(value);
  const isIndexed = kind === 'Array' || kind === 'String' || isTypedArray;
  shape.keys = (isIndexed ? keysBesideIndices : keysOf)(value, printer.options.showHidden);

  if (isTypedArray) return describeTypedArray(shape, printer);
  if (kind !== 'Object' && describers[kind] && !HOLLOW_PROTOTYPES.includes(value)) {
    return describers[kind](shape, printer);
  }
  if (shape.name !== 'Object' && value instanceof Error) return describers.Error(shape, printer);
  shape.kind = 'Object';
  if (!shape.isOrdinary()) shape.titled();
}

module.exports = { Shape, describe };
