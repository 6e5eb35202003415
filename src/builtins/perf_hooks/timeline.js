// The performance timeline: named moments (marks), spans between them (measures), and observers.
'use strict';

const { now } = require('../process/binding');
const { globals: timers } = require('../timers/binding');
const { codedError, missingArgs } = require('../errors/errors.js');
const { validateArray, validateFunction, validateNumber } = require('../errors/validate.js');

class PerformanceEntry {
  /**
   * @param {string} name
   * @param {string} entryType
   * @param {number} startTime
   * @param {number} duration
   * @param {unknown} detail
   */
  constructor(name, entryType, startTime, duration, detail = null) {
    this.name = name;
    this.entryType = entryType;
    this.startTime = startTime;
    this.duration = duration;
    this.detail = detail;
  }

  toJSON() {
    return { ...this };
  }
}

class PerformanceMark extends PerformanceEntry {
  /**
   * @param {unknown} name
   * @param {{startTime?: number, detail?: unknown}} [options]
   */
  constructor(name, options) {
    if (name === undefined) throw missingArgs('name');
    super(`${name}`, 'mark', checkTime(options?.startTime ?? now()), 0, options?.detail);
  }
}

class PerformanceMeasure extends PerformanceEntry {}

/** @type {Record<string, Map<string, PerformanceEntry[]>>} by type, then by name */
const kept = { mark: new Map(), measure: new Map() };

/** @type {Set<(entry: PerformanceEntry) => void>} */
const listeners = new Set();

/** @param {number} time */
function checkTime(time) {
  validateNumber(time, 'startTime');
  if (time >= 0) return time;
  const message = `${time} is not a valid timestamp`;
  throw codedError(TypeError, 'ERR_PERFORMANCE_INVALID_TIMESTAMP', message);
}

/** @param {unknown} moment a time, or the name of a mark */
function timeOf(moment) {
  if (typeof moment === 'number') return checkTime(moment);
  const mark = kept.mark.get(`${moment}`)?.at(-1);
  if (mark) return mark.startTime;
  const { DOMException } = require('../events/dom_exception.js');
  throw new DOMException(`The "${moment}" performance mark has not been set`, 'SyntaxError');
}

/** @param {PerformanceEntry} entry */
function publish(entry) {
  const byName = kept[entry.entryType];
  if (byName && !byName.has(entry.name)) byName.set(entry.name, []);
  byName?.get(entry.name)?.push(entry);
  for (const listener of listeners) listener(entry);
  return entry;
}

/** @param {(name?: string) => PerformanceEntry[]} entries which may be more than have that name */
function queriesOn(entries) {
  /** @type {(name?: string, type?: string) => PerformanceEntry[]} */
  const select = (name, type) =>
    entries(name)
      .filter((entry) => entry.name === (name ?? entry.name))
      .filter((entry) => entry.entryType === (type ?? entry.entryType))
      .sort((a, b) => a.startTime - b.startTime);
  return {
    getEntries: () => select(),
    getEntriesByName: select,
    getEntriesByType: (/** @type {string} */ type) => select(undefined, type),
  };
}

/** @param {string} [name] */
function keptUnder(name) {
  const maps = Object.values(kept);
  return maps.flatMap((byName) => (name ? (byName.get(name) ?? []) : [...byName.values()].flat()));
}

/** @type {(type: string) => (name?: string) => void} */
const clearer = (type) => (name) => {
  if (name === undefined) kept[type].clear();
  else kept[type].delete(`${name}`);
};

/** @type {(name: string, options?: object) => PerformanceEntry} */
function mark(name, options) {
  return publish(new PerformanceMark(name, options));
}

/** @type {(name: string, startOrOptions?: any, endMark?: string) => PerformanceEntry} */
function measure(name, startOrOptions, endMark) {
  if (name === undefined) throw missingArgs('name');
  const options = typeof startOrOptions === 'object' ? startOrOptions : { start: startOrOptions };
  const { start, end = endMark, duration, detail } = options ?? {};
  let from = start === undefined ? 0 : timeOf(start);
  let to = end === undefined ? now() : timeOf(end);
  if (duration !== undefined && end === undefined) to = from + duration;
  else if (duration !== undefined && start === undefined) from = to - duration;
  return publish(new PerformanceMeasure(`${name}`, 'measure', from, to - from, detail));
}

/** @param {Function} timed */
function timerify(timed) {
  validateFunction(timed, 'fn');
  /** @type {(this: unknown, ...values: unknown[]) => unknown} */
  const wrapper = function (...values) {
    const start = now();
    const finish = () => {
      publish(new PerformanceEntry(timed.name, 'function', start, now() - start, values));
    };
    const result = new.target ? Reflect.construct(timed, values) : timed.apply(this, values);
    if (typeof result?.finally === 'function') return result.finally(finish);
    finish();
    return result;
  };
  return Object.defineProperty(wrapper, 'name', { value: `timerified ${timed.name}` });
}

// An observer hears of new entries in batches, from an immediate.
class PerformanceObserver {
  static supportedEntryTypes = ['function', 'mark', 'measure'];

  #callback;
  /** @type {string[]} */
  #types = [];
  /** @type {PerformanceEntry[]} */
  #batch = [];

  /** @param {Function} callback */
  constructor(callback) {
    validateFunction(callback, 'callback');
    this.#callback = callback;
  }

  #collect = (/** @type {PerformanceEntry} */ entry) => {
    if (!this.#types.includes(entry.entryType)) return;
    if (this.#batch.push(entry) === 1) timers.setImmediate(() => this.#deliver());
  };

  #deliver() {
    const batch = this.takeRecords();
    const list = queriesOn(() => batch);
    if (batch.length > 0) this.#callback(list, this);
  }

  /** @param {{entryTypes?: string[], type?: string, buffered?: boolean}} [options] */
  observe({ entryTypes, type, buffered } = {}) {
    if (type !== undefined) {
      this.#types = [...this.#types, type];
      if (buffered) methods.getEntriesByType(type).forEach(this.#collect);
    } else {
      if (entryTypes === undefined) throw missingArgs('options.entryTypes', 'options.type');
      validateArray(entryTypes, 'options.entryTypes');
      this.#types = [...entryTypes];
    }
    listeners.add(this.#collect);
  }

  disconnect() {
    listeners.delete(this.#collect);
    this.#types = [];
    this.#batch = [];
  }

  takeRecords() {
    return this.#batch.splice(0);
  }
}

/** @typedef {{idle: number, active: number, utilization: number}} Utilization */

/**
 * How much of its time the loop has spent outside poll's sleep: since the first call, or since an
 * earlier answer, or between two.
 * @type {(first?: Utilization, second?: Utilization) => Utilization}
 */
function eventLoopUtilization(first, second) {
  const [later, earlier] = second ? [first, second] : [require('./binding').loopTimes(), first];
  const idle = later.idle - (earlier?.idle ?? 0);
  const active = later.active - (earlier?.active ?? 0);
  return { idle, active, utilization: active / (idle + active) || 0 };
}

// Those of `performance`.
const methods = {
  eventLoopUtilization,
  mark,
  measure,
  timerify,
  clearMarks: clearer('mark'),
  clearMeasures: clearer('measure'),
  ...queriesOn(keptUnder),
};

module.exports = {
  methods,
  PerformanceEntry,
  PerformanceMark,
  PerformanceMeasure,
  PerformanceObserver,
};
