// Deep equality, strict or loose, by the rules in the documentation of `assert`.
'use strict';

const { COMPARED } = require('../events/interface.js');
const { sameBytes } = require('./binding');
const { keysBesideIndices, keysOf } = require('./keys.js');
const { boxes, isError, kindOf, unbox } = require('./kind.js');

const { hasOwnProperty, propertyIsEnumerable, toString } = Object.prototype;

// So few members of a Set are simply tried against each other.
const FEW_MEMBERS = 4;
// How many times more detailed each sketch is than the one before.
const DETAIL_STEP = 32;

/** @param {unknown} value */
function isObject(value) {
  return typeof value === 'object' && value !== null;
}

/** @param {any} object */
function hiddenState(object) {
  try {
    return object[COMPARED](object);
  } catch {
    return undefined; // it has only the prototype of such a class, as some packages' copies do
  }
}

/**
 * A short text that equal values share, loosely equal ones too. Unequal values seldom do.
 * @param {any} value
 * @param {number} detail about how many values it may mention; the parts of an object share it
 * @returns {string}
 */
function sketch(value, detail) {
  if (typeof value === 'string') return Number.isNaN(Number(value)) ? value : `${Number(value)}`;
  if (typeof value === 'number' || typeof value === 'boolean') return `${Number(value)}`;
  if (!isObject(value) || detail < 1) return '';
  const kind = kindOf(value);
  if (kind === 'Date') return `${Date.prototype.getTime.call(value)}`;
  if (kind === 'RegExp') return value.source;
  if (kind === 'Error') return sketch(value.message, 0);
  if (kind in boxes) return sketch(unbox(value), 0);
  if (kind === 'ArrayBuffer') return sketch(new Uint8Array(value), detail);
  if (value[COMPARED]) return sketch(hiddenState(value), detail);

  const isList = kind.endsWith('Array');
  const isCollection = kind === 'Map' || kind === 'Set';
  const parts = isList || isCollection ? value : Object.keys(value).sort();
  const count = isCollection ? parts.size : parts.length;
  if (count > detail) return `${count}`;
  const share = detail / (count + 1);
  const sketches = Array.from(parts, (part) => {
    return parts === value ? sketch(part, share) : `${part}:${sketch(value[part], share)}`;
  });
  return `(${isCollection ? sketches.sort() : sketches})`;
}

/** @type {(members: unknown[], detail: number) => Map<string, unknown[]>} */
function groupBySketch(members, detail) {
  const groups = new Map();
  for (const member of members) {
    const label = sketch(member, detail);
    if (!groups.get(label)?.push(member)) groups.set(label, [member]);
  }
  return groups;
}

/** @type {(a: any, b: any) => boolean} */
function haveSameTag(a, b) {
  return a[Symbol.toStringTag] === b[Symbol.toStringTag] || toString.call(a) === toString.call(b);
}

/** One comparison of two values. */
class Comparison {
  /** @param {boolean} isStrict */
  constructor(isStrict) {
    this.isStrict = isStrict;
    // A pair is taken to be equal from when its comparison starts. That ends cycles, and spares
    // comparing shared parts twice. Few objects meet a second partner, so the first needs no Set.
    /** @type {Map<object, object>} */
    this.firstPartners = new Map();
    /** @type {Map<object, Set<object>>} */
    this.otherPartners = new Map();
    /** @type {object[]} the same pairs in order, so that a failed attempt can be taken back */
    this.assumed = [];
    /** @type {Map<unknown, unknown>} some pairs that are known to differ */
    this.refuted = new Map();
  }

  /**
   * Returns false if the pair was already assumed.
   * @type {(a: object, b: object) => boolean}
   */
  assume(a, b) {
    const first = this.firstPartners.get(a);
    if (first === undefined) {
      this.firstPartners.set(a, b);
    } else {
      const others = this.otherPartners.get(a) ?? new Set();
      if (first === b || others.has(b)) return false;
      this.otherPartners.set(a, others.add(b));
    }
    this.assumed.push(a, b);
    return true;
  }

  /**
   * A comparison whose failure is not the end, so that what it assumed must be forgotten.
   * @type {(a: unknown, b: unknown) => boolean}
   */
  attempt(a, b) {
    if (isObject(b) && this.refuted.get(a) === b) return false;
    const { assumed } = this;
    const before = assumed.length;
    if (this.equal(a, b)) return true;
    for (let i = assumed.length - 2; i >= before; i -= 2) {
      const wasOther = this.otherPartners.get(assumed[i])?.delete(assumed[i + 1]);
      if (!wasOther) this.firstPartners.delete(assumed[i]);
    }
    assumed.length = before;
    return false;
  }

  /** @type {(a: any, b: any) => boolean} */
  equal(a, b) {
    if (a === b) return a !== 0 || !this.isStrict || 1 / a === 1 / b;
    if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
      if (isObject(a) || isObject(b)) return false;
      // eslint-disable-next-line eqeqeq -- loose equality is defined by ==
      return Object.is(a, b) || (!this.isStrict && a == b);
    }

    const kind = kindOf(a);
    if (kind !== kindOf(b) || !haveSameTag(a, b)) return false;
    if (this.isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (!this.assume(a, b)) return true;
    if (!this.equalContents(a, b, kind)) return false;

    const listKeys = kind.endsWith('Array') ? keysBesideIndices : keysOf;
    const keys = this.comparedKeys(listKeys(a));
    const otherKeys = this.comparedKeys(listKeys(b));
    if (keys.length !== otherKeys.length) return false;
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      if (key !== otherKeys[i] && !propertyIsEnumerable.call(b, key)) return false;
      if (!this.equal(a[key], b[key])) return false;
    }
    return true;
  }

  /** @param {(string | symbol)[]} keys */
  comparedKeys(keys) {
    return this.isStrict ? keys : keys.filter((key) => typeof key === 'string');
  }

  /**
   * Compares all that two objects of one kind hold, apart from their enumerable properties.
   * @type {(a: any, b: any, kind: string) => boolean}
   */
  equalContents(a, b, kind) {
    switch (kind) {
      case 'Array':
        return a.length === b.length && this.equalElements(a, b);
      case 'Set':
      case 'Map':
        return a.size === b.size && this.equalMembers(a, b, kind === 'Map');
      case 'Date':
        return Date.prototype.getTime.call(a) === Date.prototype.getTime.call(b);
      case 'RegExp':
        return a.source === b.source && a.flags === b.flags && a.lastIndex === b.lastIndex;
      case 'ArrayBuffer':
        return sameBytes(a, b);
    }
    if (kind === 'Error' || a instanceof Error || b instanceof Error) {
      return isError(a) && isError(b) && this.equalErrors(a, b);
    }
    if (a[COMPARED]) return this.equal(hiddenState(a), hiddenState(b));
    if (kind === 'Object') return true;
    if (kind in boxes) return Object.is(unbox(a), unbox(b));
    if (!this.isStrict && kind.startsWith('Float')) {
      return a.length === b.length && Array.from(a).every((number, i) => number === b[i]);
    }
    return !ArrayBuffer.isView(a) || sameBytes(a, b);
  }

  /** @type {(a: any, b: any) => boolean} */
  equalErrors(a, b) {
    return ['name', 'message', 'cause', 'errors'].every((key) => this.equal(a[key], b[key]));
  }

  /** @type {(a: any[], b: any[]) => boolean} */
  equalElements(a, b) {
    for (let i = 0; i < a.length; i++) {
      const left = a[i];
      const right = b[i];
      const isMissing = left === undefined || right === undefined;
      if (isMissing && !(hasOwnProperty.call(a, i) && hasOwnProperty.call(b, i))) {
        return this.equalSparseElements(a, b);
      }
      if (!this.equal(left, right)) return false;
    }
    return true;
  }

  /**
   * Goes by the keys, since a hole may be billions long.
   * @type {(a: any, b: any) => boolean}
   */
  equalSparseElements(a, b) {
    const keys = Object.keys(a);
    if (keys.length !== Object.keys(b).length) return false;
    return keys.every((key) => hasOwnProperty.call(b, key) && this.equal(a[key], b[key]));
  }

  /**
   * Pairs off the members of two Sets, or the entries of two Maps, in any order.
   * @type {(a: any, b: any, isMap: boolean) => boolean}
   */
  equalMembers(a, b, isMap) {
    const unmatched = [];
    const matchedKeys = new Set();
    for (const member of a) {
      const key = isMap ? member[0] : member;
      if (b.has(key) && (!isMap || this.attempt(member[1], b.get(key)))) matchedKeys.add(key);
      else if (this.isStrict && !isObject(key)) return false;
      else unmatched.push(member);
    }
    if (unmatched.length === 0) return true;

    const others = Array.from(b).filter((member) => !matchedKeys.has(isMap ? member[0] : member));
    // They are usually in the same order.
    while (unmatched.length > 0 && this.attempt(unmatched.at(-1), others.at(-1))) {
      unmatched.pop();
      others.pop();
    }
    // To try that pair again would double the work at each level of Sets within Sets.
    if (isObject(unmatched.at(-1))) this.refuted.set(unmatched.at(-1), others.at(-1));
    return this.pairOff(unmatched, others, DETAIL_STEP);
  }

  /**
   * Whether each of `ours` has an equal of its own among `theirs`. To try each against each would
   * be quadratic, so they are sorted into groups by ever more detailed sketches.
   * @type {(ours: unknown[], theirs: unknown[], detail: number) => boolean}
   */
  pairOff(ours, theirs, detail) {
    if (ours.length !== theirs.length) return false;
    if (ours.length > FEW_MEMBERS && detail <= ours.length * DETAIL_STEP ** 2) {
      const groups = groupBySketch(theirs, detail);
      return Array.from(groupBySketch(ours, detail)).every(([label, group]) => {
        return this.pairOff(group, groups.get(label) ?? [], detail * DETAIL_STEP);
      });
    }
    return ours.every((member) => {
      const index = theirs.findIndex((other) => this.attempt(member, other));
      return index >= 0 && theirs.splice(index, 1).length > 0;
    });
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
function isDeepStrictEqual(a, b) {
  return new Comparison(true).equal(a, b);
}

/** @type {(a: unknown, b: unknown) => boolean} */
function isDeepEqual(a, b) {
  return new Comparison(false).equal(a, b);
}

module.exports = { isDeepEqual, isDeepStrictEqual };
