// node:cluster, as a primary process sees it before it forks. Rondo cannot pass a socket to another
// process, so it never does.
'use strict';

const { absent } = require('../errors/absent.js');
const EventEmitter = require('../events/events.js');
const { nextTick } = require('../timers/binding');

module.exports = Object.assign(new EventEmitter(), {
  isWorker: false,
  isMaster: true,
  isPrimary: true,
  workers: {},
  settings: {},
  SCHED_NONE: 1,
  SCHED_RR: 2,
  schedulingPolicy: 2,
  ...absent('cluster', 'Worker fork setupMaster setupPrimary', 'use child_process.fork'),
  /** @param {() => void} [callback] */
  disconnect(callback) {
    if (callback) nextTick(callback);
  },
});
