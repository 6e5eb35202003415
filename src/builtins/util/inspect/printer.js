// The walk over a value that util.inspect makes. A Printer serves one call.
'use strict';

const internals = require('../../../engine/internals');
const { escape, isPlainKey, keysOf, quote } = require('../binding');
const { textWidth } = require('../terminal_text.js');
const { layOut } = require('./layout.js');
const { classNameOf, isStandardPrototype, tagOf, title } = require('./names.js');
const { counted, numberText } = require('./primitives.js');
const { Shape, describe } = require('./shapes.js');

/** @typedef {import('../inspect.js').Options} Options */

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');
const SHORTEST_SPLIT_STRING = 17;
const INHERITED_LEVELS = 3;
// With no limit on depth, these two end the walk before it exhausts the stack or the memory.
const DEEPEST_LEVEL = 1000;
const MOST_ENTRIES = 2 ** 23;

/** @type {(text: string, style: string) => string} */
const withoutColor = (text) => text;

/** @type {(text: string, style: string) => string} */
function withColor(text, style) {
  const { colors, paint, styles } = require('../colors.js');
  return paint(text, colors[styles[style]]);
}

class Printer {
  /**
   * @param {Options} options
   * @param {Function} inspect handed to custom inspect methods
   */
  constructor(options, inspect) {
    this.options = options;
    this.inspect = inspect;
    this.stylize = options.colors ? withColor : (options.stylize ?? withoutColor);
    this.maxLevel = options.depth ?? Infinity;
    this.maxItems = Math.max(options.maxArrayLength ?? Infinity, 0);
    this.indentation = 0;
    /** @type {object[]} the objects now open, outermost first */
    this.path = [];
    /** @type {Map<object, number> | undefined} the number of each object that a cycle leads to */
    this.references = undefined;
    /** @type {unknown} an ArrayBuffer whose bytes a typed array has just shown */
    this.shownBuffer = undefined;
    this.lastOpenedLevel = 0;
    this.entryCount = 0;
  }

  /** A line break, and the indentation of the value being printed. */
  newline() {
    return `\n${' '.repeat(this.indentation)}`;
  }

  /**
   * Indents all lines but the first of a text that was made elsewhere.
   * @param {string} text
   */
  indent(text) {
    return this.indentation === 0 ? text : text.split('\n').join(this.newline());
  }

  /** Whether objects at this level are only named. */
  isTooDeep() {
    return this.path.length > this.maxLevel || this.entryCount > MOST_ENTRIES;
  }

  /**
   * @param {any} value
   * @returns {string}
   */
  print(value) {
    const type = typeof value;
    if (type === 'string') return this.printString(value);
    if (type === 'number') {
      return this.stylize(numberText(value, this.options.numericSeparator), type);
    }
    if (value === null) return this.stylize('null', 'null');
    if (type !== 'object' && type !== 'function') return this.stylize(String(value), type);

    // Printing must not run a proxy's traps, so it looks at the target.
    let target = value;
    for (let proxy = internals.proxyDetails(value); proxy; proxy = internals.proxyDetails(target)) {
      if (this.options.showProxy) return this.printProxy(value, proxy);
      if (proxy[0] === null) return this.stylize('<Revoked Proxy>', 'special');
      target = proxy[0];
    }
    const method = this.options.customInspect && target[CUSTOM];
    const custom =
      typeof method === 'function' ? this.printCustom(method, value, target) : undefined;
    return custom ?? this.printObject(target);
  }

  /**
   * Prints a part of the object that is open.
   * @param {unknown} value
   * @param {number} [step] how much further its lines are indented
   */
  printInside(value, step = 2) {
    this.indentation += step;
    const text = this.print(value);
    this.indentation -= step;
    return text;
  }

  /** @param {string} string */
  printString(string) {
    const { maxStringLength, breakLength, compact } = this.options;
    const excess = string.length - (maxStringLength ?? Infinity);
    if (excess > 0) string = string.slice(0, string.length - excess);
    const rest = excess > 0 ? `... ${counted(excess, 'more character')}` : '';

    const isLong =
      string.length >= SHORTEST_SPLIT_STRING && string.length > breakLength - this.indentation - 4;
    if (!isLong || compact === true) return this.stylize(quote(string), 'string') + rest;
    const lines = string.match(/[^\n]*\n|[^\n]+/g) ?? [];
    const quoted = lines.map((line) => this.stylize(quote(line), 'string'));
    return quoted.join(` +${this.newline()}  `) + rest;
  }

  /**
   * @param {object} proxy
   * @param {unknown[]} parts its target and its handler
   */
  printProxy(proxy, parts) {
    if (this.isTooDeep()) return this.stylize('Proxy [Array]', 'special');
    this.path.push(proxy);
    const entries = parts.map((part) => this.printInside(part));
    this.path.pop();
    const shape = new Shape(proxy, '', '').list('Proxy [');
    return layOut(this, shape, entries, this.lastOpenedLevel - this.path.length - 1);
  }

  /**
   * What the object's own inspect method makes of it.
   * @param {Function} method
   * @param {object} receiver
   * @param {any} object the same, or the target if the receiver is a proxy
   * @returns {string | undefined}
   */
  printCustom(method, receiver, object) {
    if (method === this.inspect) return undefined;
    // On a prototype, the method is meant for the instances.
    if (object.constructor?.prototype === object) return undefined;

    const depth = this.options.depth === null ? null : this.maxLevel - this.path.length;
    const options = { stylize: this.stylize, ...this.options, depth };
    const result = method.call(receiver, depth, options, this.inspect);
    if (result === receiver) return undefined;
    return typeof result === 'string' ? this.indent(result) : this.print(result);
  }

  /**
   * The name of the object's class: null if it has no prototype, and a description of its
   * prototype if it has no class.
   * @param {object} object
   * @returns {string | null}
   */
  nameOf(object) {
    const name = classNameOf(object);
    if (name !== undefined) return name;
    const prototype = Object.getPrototypeOf(object);
    if (prototype === null) return null;
    if (this.isTooDeep()) return 'Object <Complex prototype>';
    const options = { ...this.options, customInspect: false, depth: -1 };
    return `Object <${this.nameOf(prototype) ?? this.inspect(prototype, options)}>`;
  }

  /** @param {object} object */
  printObject(object) {
    if (this.path.includes(object)) {
      this.references ??= new Map();
      if (!this.references.has(object)) this.references.set(object, this.references.size + 1);
      return this.stylize(`[Circular *${this.references.get(object)}]`, 'special');
    }

    const { showHidden } = this.options;
    const shape = new Shape(object, this.nameOf(object), tagOf(object, showHidden));
    describe(shape, this);
    const isTooDeep = this.isTooDeep();
    const inherited = showHidden && !isTooDeep ? this.printInherited(object) : undefined;
    if (!shape.printItems && shape.keys.length === 0 && !inherited?.length) {
      return shape.heading || shape.open + shape.close;
    }

    if (isTooDeep) {
      if (shape.kind === 'RegExp') return shape.heading;
      const name = title(shape, shape.kind === 'Error' || shape.tag === '' ? shape.kind : 'Object');
      return this.stylize(shape.name === null ? name : `[${name}]`, 'special');
    }
    if (this.path.length > DEEPEST_LEVEL) {
      const reason = 'Inspection interrupted prematurely. Maximum call stack size exceeded.';
      return this.stylize(`[${title(shape, shape.kind)}: ${reason}]`, 'special');
    }
    return this.printContents(shape, inherited);
  }

  /**
   * @param {Shape} shape
   * @param {string[]} [inherited]
   */
  printContents(shape, inherited) {
    const { value, keys } = shape;
    const { sorted, compact } = this.options;
    const level = this.path.length;
    this.lastOpenedLevel = level;
    this.path.push(value);
    let entries = shape.printItems ? shape.printItems(value, this) : [];
    for (let i = 0; i < keys.length; i++) {
      const isExport = shape.kind === 'Module' && typeof keys[i] === 'string';
      entries.push(
        isExport
          ? this.printExport(value, keys[i])
          : this.printProperty(value, keys[i], value, shape.isList),
      );
    }
    this.path.pop();
    if (inherited) entries = entries.concat(inherited);
    this.entryCount += entries.length;

    if (sorted) {
      const ordered = shape.isList ? entries.splice(0, entries.length - keys.length) : [];
      entries = ordered.concat(entries.sort(sorted === true ? undefined : sorted));
    }

    const reference = this.references?.get(value);
    if (reference) {
      const mark = this.stylize(`<ref *${reference}>`, 'special');
      if (compact === true) shape.open = `${mark} ${shape.open}`;
      else shape.heading = shape.heading ? `${mark} ${shape.heading}` : mark;
    }
    return layOut(this, shape, entries, this.lastOpenedLevel - level);
  }

  /**
   * With showHidden: what the object inherits from the user's classes, apart from methods.
   * @param {object} object
   */
  printInherited(object) {
    const entries = [];
    const shadowed = new Set(keysOf(object, true)).add('constructor');
    let holder = Object.getPrototypeOf(object);
    this.path.push(object);
    for (let i = 0; i < INHERITED_LEVELS && holder && !isStandardPrototype(holder); i++) {
      for (const key of keysOf(holder, true)) {
        if (shadowed.has(key)) continue;
        shadowed.add(key);
        if (typeof Object.getOwnPropertyDescriptor(holder, key)?.value === 'function') continue;
        const entry = this.printProperty(holder, key, object);
        entries.push(this.options.colors ? `\x1b[2m${entry}\x1b[22m` : entry);
      }
      holder = Object.getPrototypeOf(holder);
    }
    this.path.pop();
    return entries;
  }

  /**
   * @param {string | symbol} key
   * @param {boolean} [isEnumerable]
   */
  printKey(key, isEnumerable) {
    if (typeof key === 'symbol') return `[${this.stylize(escape(String(key)), 'symbol')}]`;
    if (key === '__proto__') return "['__proto__']";
    if (!isEnumerable) return `[${escape(key)}]`;
    return isPlainKey(key) ? this.stylize(key, 'name') : this.stylize(quote(key), 'string');
  }

  /**
   * "key: value".
   * @param {any} holder
   * @param {string | symbol} key
   * @param {object} receiver what a getter is called on
   * @param {boolean} [isInList]
   */
  printProperty(holder, key, receiver, isInList) {
    const property = Object.getOwnPropertyDescriptor(holder, key) ?? {
      value: holder[key],
      enumerable: true,
    };
    const name = this.printKey(key, property.enumerable);
    if (this.options.compact !== true || isInList || property.value === undefined) {
      return `${name}: ${this.printSlot(property, receiver)}`;
    }
    const text = this.printInside(property.value, 3);
    const isWide = textWidth(text) > this.options.breakLength;
    return `${name}:${isWide ? `${this.newline()}   ` : ' '}${text}`;
  }

  /** @type {(namespace: any, name: any) => string} */
  printExport(namespace, name) {
    const key = this.printKey(name, true);
    let value;
    try {
      value = namespace[name];
    } catch {
      return `${key}: ${this.stylize('<uninitialized>', 'special')}`;
    }
    return `${key}: ${this.printInside(value)}`;
  }

  /**
   * The value of a property, or what stands for it if it has accessors.
   * @param {PropertyDescriptor} property
   * @param {object} receiver
   * @returns {string}
   */
  printSlot(property, receiver) {
    if ('value' in property) return this.printInside(property.value);
    const { get, set } = property;
    if (!get) return set ? this.stylize('[Setter]', 'special') : this.print(undefined);

    const label = set ? '[Getter/Setter' : '[Getter';
    const { getters } = this.options;
    if (getters !== true && getters !== (set ? 'set' : 'get')) {
      return this.stylize(`${label}]`, 'special');
    }
    let text;
    try {
      const value = get.call(receiver);
      text = this.printInside(value);
      if (Object(value) === value) return `${this.stylize(`${label}]`, 'special')} ${text}`;
    } catch (error) {
      text = `<Inspection threw (${Object(error).message})>`;
    }
    return `${this.stylize(`${label}:`, 'special')} ${text}${this.stylize(']', 'special')}`;
  }
}

module.exports = { Printer };
