// node:test. Declaring a test starts the run; the summary comes when the loop has no more work.
'use strict';

const { absent } = require('../errors/absent.js');
const { MockTracker } = require('./mock.js');
const { HOOKS, currentTest } = require('./runner.js');

/** @param {boolean} isSuite */
function makeDeclarer(isSuite) {
  /** @type {any} */
  const declare = (/** @type {unknown[]} */ ...values) => currentTest().declare(values, isSuite);
  for (const flag of ['skip', 'todo', 'only']) {
    declare[flag] = (/** @type {unknown[]} */ ...values) =>
      currentTest().declare(values, isSuite, { [flag]: true });
  }
  return declare;
}

const test = makeDeclarer(false);
const suite = makeDeclarer(true);

for (const name of HOOKS) {
  test[name] = (/** @type {Function} */ hook) => currentTest().addHook(name, hook);
}

module.exports = Object.assign(
  test,
  { test, it: test, suite, describe: suite, mock: new MockTracker() },
  absent('test', 'run', 'run each file of tests as a script'),
);
