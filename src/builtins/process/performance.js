// The global `performance`.
'use strict';

const { now } = require('./binding');
const { forwardLazily } = require('../util/lazy.js');

const timeOrigin = Date.now() - now();

class Performance {
  get timeOrigin() {
    return timeOrigin;
  }

  toJSON() {
    return { timeOrigin };
  }
}

Object.defineProperty(Performance.prototype, Symbol.toStringTag, { value: 'Performance' });
forwardLazily(Performance.prototype, () => require('../perf_hooks/timeline.js').methods, [
  'eventLoopUtilization',
  'mark',
  'measure',
  'timerify',
  'clearMarks',
  'clearMeasures',
  'getEntries',
  'getEntriesByName',
  'getEntriesByType',
]);

module.exports = Object.assign(Object.create(Performance.prototype), { now });
