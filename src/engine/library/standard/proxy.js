// What each operation on a proxy does. Duktape calls these with the proxy as `this`.
//
// An operation calls the handler's trap, or without one goes on to the target. A trap may say
// anything, except contradict what the target has promised for ever: a property that cannot be
// reconfigured, or that no property can be added. Those checks are the "invariants".
//
// A `mustSucceed` caller, such as strict code, wants an exception in place of `false`.
'use strict';

const internals = require('../../internals');

/** @typedef {string | symbol} Key */
/** @typedef {Record<string, any>} Handler */

const { isView } = ArrayBuffer;
const { hasOwn, is } = Object;
const { defineProperty, deleteProperty, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { preventExtensions, setPrototypeOf, getOwnPropertyDescriptor: describe } = Reflect;

/**
 * @param {Handler} handler
 * @param {string} name
 * @returns {Function | undefined}
 */
function trapOf(handler, name) {
  const trap = handler[name];
  if (trap === undefined || trap === null) return undefined;
  if (typeof trap === 'function') return trap;
  throw new TypeError(
    `'${String(trap)}' returned for property '${name}' of object '#<Object>' is not a function`,
  );
}

/**
 * @param {string} name
 * @param {string} problem
 * @param {Key} [key]
 */
function trapError(name, problem, key) {
  const subject = key === undefined ? '' : ` for property '${String(key)}'`;
  return new TypeError(`'${name}' on proxy: trap ${problem}${subject}`);
}

/**
 * @param {string} name
 * @param {Key} [key]
 */
function invariantError(name, key) {
  return trapError(name, 'result is incompatible with the proxy target', key);
}

/**
 * @param {string} name
 * @param {boolean} mustSucceed
 * @param {Key} [key]
 */
function refuse(name, mustSucceed, key) {
  if (mustSucceed) throw trapError(name, 'returned falsish', key);
  return false;
}

/**
 * The target's descriptor for a key, if that can never be reconfigured.
 * @param {object} target
 * @param {Key} key
 */
function fixedDescriptor(target, key) {
  const descriptor = describe(target, key);
  return descriptor !== undefined && !descriptor.configurable ? descriptor : undefined;
}

/**
 * Whether the target has a property that it can never lose and regain.
 * @param {object} target
 * @param {Key} key
 */
function mustHave(target, key) {
  const descriptor = describe(target, key);
  return descriptor !== undefined && (!descriptor.configurable || !isExtensible(target));
}

/**
 * Whether the target would accept a descriptor, found by trying it on a stand-in.
 * @param {object} target
 * @param {Key} key
 * @param {PropertyDescriptor} descriptor
 */
function isCompatible(target, key, descriptor) {
  const current = describe(target, key);
  if (current === undefined) return isExtensible(target) && descriptor.configurable !== false;
  if (current.configurable) return descriptor.configurable !== false;
  if (current.writable && descriptor.writable === false) return false;
  const standIn = {};
  return defineProperty(standIn, key, current) && defineProperty(standIn, key, descriptor);
}

/**
 * Reflect.get: a getter sees `receiver` as `this`.
 * @param {object} start
 * @param {Key} key
 * @param {unknown} receiver
 * @returns {unknown}
 */
function getWithReceiver(start, key, receiver) {
  for (let object = /** @type {any} */ (start); object !== null; object = getPrototypeOf(object)) {
    const parts = proxyParts(object);
    if (parts !== undefined) return operations.get(parts[0], parts[1], key, receiver);
    const descriptor = describe(object, key);
    if (descriptor === undefined) continue;
    return descriptor.get === undefined ? descriptor.value : descriptor.get.call(receiver);
  }
  return undefined;
}

/**
 * On a typed array, the text of a number names an element or nothing.
 * @param {object} object
 * @param {Key} key
 */
function isElementKey(object, key) {
  if (!isView(object) || typeof key !== 'string' || object instanceof DataView) return false;
  return key === '-0' || String(Number(key)) === key;
}

/**
 * Reflect.set: the chain of `start` says whether the key may be set, and `receiver` gets the value.
 * @param {object} start
 * @param {Key} key
 * @param {unknown} value
 * @param {any} receiver
 * @returns {boolean}
 */
function setWithReceiver(start, key, value, receiver) {
  for (let object = /** @type {any} */ (start); object !== null; object = getPrototypeOf(object)) {
    const parts = proxyParts(object);
    if (parts !== undefined) return operations.set(parts[0], parts[1], key, value, receiver, false);
    const descriptor = describe(object, key);
    if (descriptor === undefined && isElementKey(object, key)) {
      if (object === receiver) object[key] = value; // which only converts the value
      return true;
    }
    if (descriptor === undefined) continue;
    if (descriptor.writable) break;
    if (descriptor.set === undefined) return false;
    descriptor.set.call(receiver, value);
    return true;
  }
  if (Object(receiver) !== receiver) return false;
  const existing = describe(receiver, key);
  if (existing !== undefined)
    return !!existing.writable && defineProperty(receiver, key, { value });
  const added = { value, writable: true, enumerable: true, configurable: true };
  return defineProperty(receiver, key, added);
}

/**
 * @param {object} object
 * @returns {[object, Handler] | undefined}
 */
function proxyParts(object) {
  const parts = internals.proxyDetails(object);
  if (parts?.[0] === null) throw new TypeError('Cannot use a proxy that has been revoked');
  return parts;
}

/**
 * What an ownKeys trap returned, as an array.
 * @param {object} target
 * @param {any} result
 * @returns {Key[]}
 */
function checkKeys(target, result) {
  if (Object(result) !== result)
    throw new TypeError('CreateListFromArrayLike called on non-object');
  /** @type {Set<Key>} */
  const keys = new Set();
  for (let i = 0, length = result.length; i < length; i++) {
    const key = result[i];
    if (typeof key !== 'string' && typeof key !== 'symbol') {
      throw new TypeError(`${String(key)} is not a valid property name`);
    }
    if (keys.has(key)) throw trapError('ownKeys', `returned duplicate entries`, key);
    keys.add(key);
  }
  const actual = ownKeys(target);
  const missing = actual.find((key) => !keys.has(key) && mustHave(target, key));
  if (missing !== undefined)
    throw trapError('ownKeys', `result did not include '${String(missing)}'`);
  if (!isExtensible(target) && keys.size !== actual.length) {
    throw trapError('ownKeys', 'returned extra keys but proxy target is non-extensible');
  }
  return [...keys];
}

/** @type {Record<string, (this: any, target: any, handler: Handler, ...rest: any[]) => any>} */
const operations = {
  get(target, handler, key, receiver) {
    const trap = trapOf(handler, 'get');
    if (trap === undefined) return getWithReceiver(target, key, receiver);
    const value = trap.call(handler, target, key, receiver);
    const fixed = fixedDescriptor(target, key);
    if (fixed === undefined || fixed.writable || fixed.get || is(value, fixed.value)) return value;
    throw invariantError('get', key);
  },

  set(target, handler, key, value, receiver, mustSucceed) {
    const trap = trapOf(handler, 'set');
    if (trap === undefined) {
      const isSet = setWithReceiver(target, key, value, receiver);
      if (isSet || !mustSucceed) return isSet;
      const name = String(key);
      throw new TypeError(
        key in target
          ? `Cannot assign to read only property '${name}' of object '#<Object>'`
          : `Cannot add property ${name}, object is not extensible`,
      );
    }
    if (!trap.call(handler, target, key, value, receiver)) return refuse('set', mustSucceed, key);
    const fixed = fixedDescriptor(target, key);
    if (fixed === undefined || fixed.writable || fixed.set) return true;
    if (fixed.writable === false && is(value, fixed.value)) return true;
    throw invariantError('set', key);
  },

  has(target, handler, key) {
    const trap = trapOf(handler, 'has');
    if (trap === undefined) return key in target;
    if (trap.call(handler, target, key)) return true;
    if (mustHave(target, key)) throw invariantError('has', key);
    return false;
  },

  deleteProperty(target, handler, key, mustSucceed) {
    const trap = trapOf(handler, 'deleteProperty');
    if (trap === undefined) return mustSucceed ? delete target[key] : deleteProperty(target, key);
    if (!trap.call(handler, target, key)) return refuse('deleteProperty', mustSucceed, key);
    if (mustHave(target, key)) throw invariantError('deleteProperty', key);
    return true;
  },

  getOwnPropertyDescriptor(target, handler, key) {
    const trap = trapOf(handler, 'getOwnPropertyDescriptor');
    if (trap === undefined) return describe(target, key);
    const result = trap.call(handler, target, key);
    if (result === undefined) {
      if (!mustHave(target, key)) return undefined;
    } else {
      // Defining it checks the descriptor and fills in its defaults.
      const complete = describe(Object.defineProperty({}, key, result), key);
      if (complete && isCompatible(target, key, complete)) return complete;
    }
    throw invariantError('getOwnPropertyDescriptor', key);
  },

  defineProperty(target, handler, key, descriptor, mustSucceed) {
    const trap = trapOf(handler, 'defineProperty');
    if (trap === undefined) {
      return !!(mustSucceed ? Object.defineProperty : defineProperty)(target, key, descriptor);
    }
    if (!trap.call(handler, target, key, { ...descriptor })) {
      return refuse('defineProperty', mustSucceed, key);
    }
    if (!isCompatible(target, key, descriptor)) throw invariantError('defineProperty', key);
    return true;
  },

  getPrototypeOf(target, handler) {
    const trap = trapOf(handler, 'getPrototypeOf');
    if (trap === undefined) return getPrototypeOf(target);
    const prototype = trap.call(handler, target);
    if (prototype !== null && Object(prototype) !== prototype) {
      throw trapError('getPrototypeOf', 'returned neither object nor null');
    }
    if (isExtensible(target) || prototype === getPrototypeOf(target)) return prototype;
    throw invariantError('getPrototypeOf');
  },

  setPrototypeOf(target, handler, prototype, mustSucceed) {
    const trap = trapOf(handler, 'setPrototypeOf');
    if (trap === undefined) return setPrototypeOf(target, prototype);
    if (!trap.call(handler, target, prototype)) return refuse('setPrototypeOf', mustSucceed);
    if (isExtensible(target) || prototype === getPrototypeOf(target)) return true;
    throw invariantError('setPrototypeOf');
  },

  isExtensible(target, handler) {
    const trap = trapOf(handler, 'isExtensible');
    if (trap === undefined) return isExtensible(target);
    const answer = !!trap.call(handler, target);
    if (answer !== isExtensible(target)) throw invariantError('isExtensible');
    return answer;
  },

  preventExtensions(target, handler, mustSucceed) {
    const trap = trapOf(handler, 'preventExtensions');
    if (!(trap === undefined ? preventExtensions(target) : trap.call(handler, target))) {
      return refuse('preventExtensions', mustSucceed);
    }
    if (trap !== undefined && isExtensible(target)) throw invariantError('preventExtensions');
    return true;
  },

  // The rest are made of the operations above.

  listKeys(target, handler, wantsStrings, wantsSymbols, onlyEnumerable) {
    const trap = trapOf(handler, 'ownKeys');
    const keys = trap ? checkKeys(target, trap.call(handler, target)) : ownKeys(target);
    const chosen = [];
    for (const key of keys) {
      if (!(typeof key === 'string' ? wantsStrings : wantsSymbols)) continue;
      if (!onlyEnumerable || describe(this, key)?.enumerable) chosen.push(key);
    }
    return chosen;
  },

  hasOwn(_target, _handler, key, onlyEnumerable) {
    const descriptor = describe(this, key);
    return descriptor !== undefined && (!onlyEnumerable || descriptor.enumerable);
  },

  inherits(_target, _handler, prototype) {
    const parent = getPrototypeOf(this);
    return parent === prototype || Object.prototype.isPrototypeOf.call(prototype, parent ?? 0);
  },

  setIntegrity(_target, _handler, freezes) {
    Object.preventExtensions(this);
    for (const key of ownKeys(this)) {
      const descriptor = freezes ? describe(this, key) : {};
      if (descriptor === undefined) continue;
      const change = hasOwn(descriptor, 'value') ? { writable: false } : {};
      Object.defineProperty(this, key, { ...change, configurable: false });
    }
  },

  testIntegrity(_target, _handler, mustBeFrozen) {
    if (isExtensible(this)) return false;
    return ownKeys(this).every((key) => {
      const descriptor = describe(this, key);
      return !descriptor?.configurable && !(mustBeFrozen && descriptor?.writable);
    });
  },
};

module.exports = { ...operations, getWithReceiver, setWithReceiver };
