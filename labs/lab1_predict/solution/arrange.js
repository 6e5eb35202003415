'use strict';

const fs = require('fs');

/**
 * Calls `callback` from the queue or the phase that `place` names, as soon as that can be done.
 * @param {'tick' | 'microtask' | 'timers' | 'poll' | 'check'} place
 * @param {() => void} callback
 */
function runIn(place, callback) {
  if (place === 'tick') process.nextTick(callback);
  if (place === 'microtask') queueMicrotask(callback);
  if (place === 'timers') setTimeout(callback, 0);
  if (place === 'poll') fs.stat('.', () => callback());
  if (place === 'check') setImmediate(callback);
}

/**
 * Calls each step's callback in its place, in the order of the array.
 * @param {{ place: string, callback: () => void }[]} steps
 */
function runInOrder(steps) {
  if (steps.length === 0) return;
  runIn(steps[0].place, () => {
    steps[0].callback();
    runInOrder(steps.slice(1));
  });
}

module.exports = { runIn, runInOrder };
