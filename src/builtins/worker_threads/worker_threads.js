// node:worker_threads, as the main thread sees it. Rondo runs JavaScript on no other.
'use strict';

const { absent } = require('../errors/absent.js');
const { defineLazily } = require('../util/lazy.js');

const environment = new Map();

module.exports = {
  isMainThread: true,
  threadId: 0,
  parentPort: /** @type {unknown} */ (null),
  workerData: /** @type {unknown} */ (null),
  resourceLimits: {},
  SHARE_ENV: Symbol.for('nodejs.worker_threads.SHARE_ENV'),
  getEnvironmentData: (/** @type {unknown} */ key) => environment.get(key),
  /** @type {(key: unknown, value: unknown) => void} */
  setEnvironmentData(key, value) {
    if (value === undefined) environment.delete(key);
    else environment.set(key, value);
  },
  ...absent(
    'worker_threads',
    'Worker markAsUntransferable moveMessagePortToContext postMessageToThread',
    'JavaScript has one thread, so use child_process.fork',
  ),
};

defineLazily(module.exports, () => require('./broadcast.js'), ['BroadcastChannel']);
defineLazily(module.exports, () => require('./ports.js'), [
  'MessageChannel',
  'MessagePort',
  'receiveMessageOnPort',
]);
