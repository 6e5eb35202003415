// node:perf_hooks.
'use strict';

const { defineLazily } = require('../util/lazy.js');

module.exports = { performance: require('../process/performance.js') };

defineLazily(module.exports, () => require('./timeline.js'), [
  'PerformanceEntry',
  'PerformanceMark',
  'PerformanceMeasure',
  'PerformanceObserver',
]);
defineLazily(module.exports, () => require('./histogram.js'), [
  'createHistogram',
  'monitorEventLoopDelay',
]);
