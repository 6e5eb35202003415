// Exports whose code loads when a script first uses them.
'use strict';

/**
 * Gives `target` functions that pass their arguments to those of the same names in `load()`.
 * @param {any} target
 * @param {() => any} load
 * @param {string[]} names
 */
function forwardLazily(target, load, names) {
  /** @type {any} */
  let loaded;
  for (const name of names) {
    const forward = (/** @type {unknown[]} */ ...values) => (loaded ??= load())[name](...values);
    target[name] = Object.defineProperty(forward, 'name', { value: name });
  }
}

/**
 * Gives `target` properties that become those of the same names in `load()` when they are read.
 * @param {object} target
 * @param {() => any} load
 * @param {string[]} names
 */
function defineLazily(target, load, names) {
  for (const name of names) {
    const settle = (/** @type {unknown} */ value) => {
      Reflect.defineProperty(target, name, { value, writable: true });
      return value;
    };
    Object.defineProperty(target, name, {
      get: () => settle(load()[name]),
      set(value) {
        // A subclass inherits this setter, and must not change its parent through it.
        if (this === target) settle(value);
        else
          Object.defineProperty(this, name, {
            value,
            writable: true,
            enumerable: true,
            configurable: true,
          });
      },
      enumerable: true,
      configurable: true,
    });
  }
}

module.exports = { defineLazily, forwardLazily };
