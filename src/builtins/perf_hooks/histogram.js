// Histograms: one that a script fills, and monitorEventLoopDelay's, of the nanoseconds between the
// firings of an interval. While the loop is free they are about its period, and a blocking callback
// stretches one.
'use strict';

const { now } = require('../process/binding');
const { validateInteger, validateNumber } = require('../errors/validate.js');

const SIGNIFICANT_DIGITS = 4;

class Histogram {
  /** @type {Map<number, number>} how often each value was seen */
  #counts = new Map();
  /** @type {number | undefined} */
  #lastTime;

  /** @param {number} value */
  record(value) {
    validateInteger(value, 'val', 1);
    const rounded = Number(value.toPrecision(SIGNIFICANT_DIGITS));
    this.#counts.set(rounded, (this.#counts.get(rounded) ?? 0) + 1);
  }

  /** @param {boolean} [isFirst] whether only to start the time */
  recordDelta(isFirst = this.#lastTime === undefined) {
    const time = now();
    if (!isFirst) this.record(Math.max(1, Math.round((time - this.#lastTime) * 1e6)));
    this.#lastTime = time;
  }

  reset() {
    this.#counts.clear();
  }

  /** @param {(value: number) => number} term */
  #sum(term) {
    return [...this.#counts].reduce((sum, [value, count]) => sum + term(value) * count, 0);
  }

  get count() {
    return this.#sum(() => 1);
  }

  get min() {
    return Math.min(2 ** 63, ...this.#counts.keys());
  }

  get max() {
    return Math.max(0, ...this.#counts.keys());
  }

  get mean() {
    return this.#sum((value) => value) / this.count;
  }

  get stddev() {
    const { mean } = this;
    return Math.sqrt(this.#sum((value) => (value - mean) ** 2) / this.count);
  }

  /** @param {number} percent */
  percentile(percent) {
    validateNumber(percent, 'percentile', 0, 100);
    let remaining = (this.count * percent) / 100;
    const sorted = [...this.#counts].sort((a, b) => a[0] - b[0]);
    return sorted.find(([, count]) => (remaining -= count) <= 0)?.[0] ?? 0;
  }

  /** Each step goes half of the way that is left, until one has reached the largest value. */
  get percentiles() {
    const { count, max } = this;
    const steps = new Map();
    for (let left = 100, value = 0; count > 0 && value < max; left /= 2) {
      steps.set(100 - left, (value = this.percentile(100 - left)));
    }
    return steps.set(100, max);
  }

  /** No value is too large to be counted. */
  get exceeds() {
    return 0;
  }

  toJSON() {
    const { count, min, max, mean, exceeds, stddev, percentiles } = this;
    return { count, min, max, mean, exceeds, stddev, percentiles: Object.fromEntries(percentiles) };
  }

  /** @type {(depth: number, options: object, inspect: Function) => string} */
  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    const { min, max, mean, exceeds, stddev, count, percentiles } = this;
    return `Histogram ${inspect({ min, max, mean, exceeds, stddev, count, percentiles }, options)}`;
  }
}

class IntervalHistogram extends Histogram {
  /** @type {unknown} */
  #interval;
  #resolution;

  /** @param {number} resolution */
  constructor(resolution) {
    super();
    this.#resolution = resolution;
  }

  enable() {
    if (this.#interval) return false;
    this.recordDelta(true);
    this.#interval = setInterval(() => this.recordDelta(), this.#resolution).unref();
    return true;
  }

  disable() {
    if (!this.#interval) return false;
    clearInterval(this.#interval);
    this.#interval = undefined;
    return true;
  }
}

function monitorEventLoopDelay({ resolution = 10 } = {}) {
  validateInteger(resolution, 'options.resolution', 1);
  return new IntervalHistogram(resolution);
}

module.exports = { createHistogram: () => new Histogram(), monitorEventLoopDelay };
