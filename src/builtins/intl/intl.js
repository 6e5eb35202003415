// The global Intl, in American English only. Packages make these objects as they load, most often
// to measure text for a terminal.
'use strict';

const { absent } = require('../errors/absent.js');
const { defineLazily } = require('../util/lazy.js');
const { Service } = require('./service.js');

const { toLocaleString: formatNumber } = Number.prototype;
const { toLocaleDateString, toLocaleTimeString } = Date.prototype;
const { localeCompare } = String.prototype;

class Collator extends Service {
  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { usage: 'sort', sensitivity: 'variant', numeric: false });
    /** @type {(a: string, b: string) => number} */
    const compare = (a, b) => localeCompare.call(`${a}`, b, undefined, values[1]);
    Object.defineProperty(this, 'compare', { value: compare });
  }
}

class NumberFormat extends Service {
  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { numberingSystem: 'latn', style: 'decimal' });
    /** @param {unknown} value */
    const format = (value) => formatNumber.call(Number(value), undefined, values[1]);
    format(0); // bad options are refused now
    Object.defineProperty(this, 'format', { value: format });
  }
}

/** The zone's name, if the environment or the system's settings give it. */
function localZone() {
  if (process.env.TZ) return process.env.TZ.replace(/^:/, '');
  try {
    const file = require('../fs/fs.js').readlinkSync('/etc/localtime');
    return file.split('zoneinfo/')[1]?.replace('Etc/UTC', 'UTC');
  } catch {
    return undefined;
  }
}

class DateTimeFormat extends Service {
  /** @param {...any} values the locale, and options */
  constructor(...values) {
    const [locales, options = {}] = values;
    const defaults = { calendar: 'gregory', numberingSystem: 'latn', timeZone: localZone() };
    super(locales, options, defaults);
    const hasTime = options.hour ?? options.minute ?? options.second ?? options.timeStyle;
    const method = hasTime ? toLocaleTimeString : toLocaleDateString;
    const timeZone = options.timeZone === defaults.timeZone ? undefined : options.timeZone;
    const layout = { ...options, timeZone };
    const format = (time = Date.now()) => {
      const date = new Date(Number(time));
      if (Number.isNaN(date.getTime())) throw new RangeError('Invalid time value');
      return method.call(date, undefined, layout);
    };
    format(0);
    Object.defineProperty(this, 'format', { value: format });
  }
}

/**
 * These three are older than `class`, and may be called without `new`.
 * @param {any} Class
 */
function callable(Class) {
  Object.assign(Class.prototype, absent(`Intl.${Class.name}`, 'formatRange formatToParts'));
  /** @param {...unknown} values */
  const make = function (...values) {
    return Reflect.construct(Class, values, new.target ?? Class);
  };
  Object.defineProperty(make, 'name', { value: Class.name });
  return Object.setPrototypeOf(Object.assign(make, { prototype: Class.prototype }), Service);
}

module.exports = {
  Collator: callable(Collator),
  DateTimeFormat: callable(DateTimeFormat),
  NumberFormat: callable(NumberFormat),
  ...absent('Intl', 'DisplayNames Locale getCanonicalLocales supportedValuesOf'),
};

defineLazily(module.exports, () => require('./segmenter.js'), ['Segmenter']);
defineLazily(module.exports, () => require('./english.js'), [
  'ListFormat',
  'PluralRules',
  'RelativeTimeFormat',
]);
Object.defineProperty(module.exports, Symbol.toStringTag, { value: 'Intl' });
