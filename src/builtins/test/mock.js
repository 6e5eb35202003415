// `mock`: functions that remember their calls, and may stand in for others until they are restored.
'use strict';

const { absent } = require('../errors/absent.js');
const { invalidArgValue } = require('../errors/errors.js');
const { validateFunction } = require('../errors/validate.js');

class MockFunctionContext {
  /** @type {object[]} */
  #calls = [];
  /** @type {Map<number, Function>} by the number of the call */
  #once = new Map();
  #implementation;
  #original;
  #times;
  #putBack;

  /**
   * @param {Function} original
   * @param {Function} implementation
   * @param {number} times how often it is used before the original is
   * @param {() => void} [putBack] for a method
   */
  constructor(original, implementation, times, putBack) {
    this.#original = original;
    this.#implementation = implementation;
    this.#times = times;
    this.#putBack = putBack;
  }

  get calls() {
    return this.#calls.slice();
  }

  callCount() {
    return this.#calls.length;
  }

  /** @param {Function} implementation */
  mockImplementation(implementation) {
    validateFunction(implementation, 'implementation');
    this.#implementation = implementation;
  }

  /** @param {Function} implementation */
  mockImplementationOnce(implementation, onCall = this.#calls.length) {
    validateFunction(implementation, 'implementation');
    this.#once.set(onCall, implementation);
  }

  restore() {
    if (this.#putBack) this.#putBack();
    else this.#implementation = this.#original;
  }

  resetCalls() {
    this.#calls = [];
  }

  /** @type {(mock: MockFunctionContext, self: any, values: any[], target?: Function) => any} */
  static invoke(mock, self, values, target) {
    const number = mock.#calls.length;
    const run = mock.#once.get(number) ?? mock.#implementation;
    mock.#once.delete(number);
    if (number + 1 === mock.#times) mock.restore();
    let result, error;
    try {
      return (result = target ? Reflect.construct(run, values) : Reflect.apply(run, self, values));
    } catch (thrown) {
      throw (error = thrown);
    } finally {
      const call = { arguments: values, error, result, stack: new Error(), target: target && run };
      mock.#calls.push({ __proto__: null, ...call, this: target ? result : self });
    }
  }
}

class MockTracker {
  /** @type {MockFunctionContext[]} */
  #mocks = [];

  /** @type {(original: Function, values: any[], putBack?: () => void) => Function} */
  #make(original, values, putBack) {
    const implementation = values.find((value) => typeof value === 'function') ?? original;
    const { times = Infinity } = values.find((value) => typeof value === 'object') ?? {};
    const mock = new MockFunctionContext(original, implementation, times, putBack);
    this.#mocks.push(mock);
    /** @type {(this: unknown, ...values: unknown[]) => unknown} */
    const spy = function (...values) {
      return MockFunctionContext.invoke(mock, this, values, new.target);
    };
    return Object.defineProperties(Object.setPrototypeOf(spy, original), {
      mock: { value: mock },
      name: { value: original.name },
      length: { value: original.length },
      prototype: { value: original.prototype },
    });
  }

  /** @type {(part: 'value' | 'get' | 'set', object: any, name: string, values: any[]) => any} */
  #replace(part, object, name, values) {
    let owner = object;
    while (owner && !Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
    const descriptor = owner && Object.getOwnPropertyDescriptor(owner, name);
    const original = descriptor?.[part];
    if (typeof original !== 'function')
      throw invalidArgValue('methodName', original, 'must be a method');
    const spy = this.#make(original, values, () => {
      if (owner === object) Object.defineProperty(object, name, descriptor);
      else delete object[name];
    });
    Object.defineProperty(object, name, { ...descriptor, [part]: spy, configurable: true });
    return spy;
  }

  /** @param {...any} values the original, an implementation and options, each optional */
  fn(...values) {
    return this.#make(typeof values[0] === 'function' ? values.shift() : function () {}, values);
  }

  /** @type {(object: any, name: string, ...values: any[]) => Function} */
  method(object, name, ...values) {
    const { getter, setter } = values.find((value) => typeof value === 'object') ?? {};
    if (!getter && !setter) void object[name]; // Rondo's modules load some members when first read
    return this.#replace(getter ? 'get' : setter ? 'set' : 'value', object, name, values);
  }

  /** @type {(object: any, name: string, ...values: any[]) => Function} */
  getter(object, name, ...values) {
    return this.#replace('get', object, name, values);
  }

  /** @type {(object: any, name: string, ...values: any[]) => Function} */
  setter(object, name, ...values) {
    return this.#replace('set', object, name, values);
  }

  restoreAll() {
    for (const mock of this.#mocks.toReversed()) mock.restore();
  }

  reset() {
    this.restoreAll();
    this.#mocks = [];
  }

  get timers() {
    return absent('mock.timers', 'enable reset runAll setTime tick', "use sinon's fake timers");
  }
}

module.exports = { MockTracker };
