// rondo:loop: where the loop is, and a way to put a callback in each phase that Node hides.
'use strict';

const binding = require('./binding');
const { validateFunction, validateObject } = require('../errors/validate.js');

/** @typedef {import('./binding').Hook} Hook */

binding.noteLines();

/**
 * Makes the function that adds a callback to one phase.
 * @param {(callback: () => void) => Hook} start
 * @returns {(callback: (hook?: Hook) => void, options?: {repeat?: boolean}) => Hook | undefined}
 */
function inPhase(start) {
  return (callback, options = {}) => {
    validateFunction(callback, 'callback');
    validateObject(options, 'options');
    if (options.repeat) {
      const hook = start(() => callback(hook));
      return hook;
    }
    // A prepare or check hook does not stop poll from sleeping, perhaps for ever, before its turn
    // comes. An idle hook does, which is also how setImmediate works.
    const stayAwake = binding.idle();
    const hook = start(() => {
      hook.close();
      stayAwake.close();
      callback();
    });
    return undefined;
  };
}

module.exports = {
  get phase() {
    return binding.phase();
  },
  get iteration() {
    return binding.iteration();
  },
  whyAlive: binding.whyAlive,
  pending: binding.pending,
  idle: inPhase(binding.idle),
  prepare: inPhase(binding.prepare),
  check: inPhase(binding.check),
  /**
   * The close phase serves handles, so this opens one only to close it.
   * @param {() => void} callback
   */
  close(callback) {
    validateFunction(callback, 'callback');
    binding.idle().close(callback);
  },
};
