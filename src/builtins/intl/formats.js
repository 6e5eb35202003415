// The classes of Intl that stand on the engine's toLocaleString and localeCompare.
'use strict';

const { unavailable } = require('../errors/absent.js');
const { Service } = require('./service.js');

const { toLocaleString: formatNumber } = Number.prototype;
const { toLocaleDateString, toLocaleTimeString } = Date.prototype;
const { localeCompare } = String.prototype;

/** @typedef {{type: string, value: string}} Part */

class Collator extends Service {
  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { usage: 'sort', sensitivity: 'variant', numeric: false });
    const { locale } = this.resolvedOptions();
    /** @type {(a: string, b: string) => number} */
    const compare = (a, b) => localeCompare.call(`${a}`, b, locale, values[1]);
    Object.defineProperty(this, 'compare', { value: compare });
  }
}

const NUMBER_PARTS = RegExp(
  '(?<minusSign>-)|(?<decimal>\\.)|(?<fraction>(?<=\\.)\\d+)|(?<integer>\\d+)|(?<group>,)|' +
    '(?<percentSign>%)|(?<nan>NaN)|(?<infinity>∞)|(?<literal>\\s)|(?<currency>[^\\d\\s∞]+)',
  'g',
);

class NumberFormat extends Service {
  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { numberingSystem: 'latn', style: 'decimal' });
    const { locale } = this.resolvedOptions();
    /** @param {unknown} value */
    const format = (value) => formatNumber.call(Number(value), locale, values[1]);
    Object.defineProperty(this, 'format', { value: format });
  }

  /**
   * @this {any}
   * @param {number} number
   * @returns {Part[]}
   */
  formatToParts(number) {
    return Array.from(this.format(number).matchAll(NUMBER_PARTS), ({ groups, 0: value }) => {
      return { type: Object.keys(groups).find((type) => groups[type]), value };
    });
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

/** @type {(minutes: number, style: string) => string} */
function nameZone(minutes, style) {
  const [sign, size] = [minutes < 0 ? '-' : '+', Math.abs(minutes)];
  const [hours, rest] = [Math.floor(size / 60), `:${String(size % 60).padStart(2, '0')}`];
  if (style === 'longOffset') return `GMT${sign}${String(hours).padStart(2, '0')}${rest}`;
  if (style === 'shortOffset') return `GMT${sign}${hours}${size % 60 ? rest : ''}`;
  throw unavailable('the names of time zones: use shortOffset or longOffset');
}

/** @param {Record<string, any>} options */
function fieldsOf(options) {
  const { dateStyle, timeStyle } = options;
  const date = ['weekday', 'month', 'day', 'year'].filter(
    (name) => options[name] || (name === 'weekday' ? dateStyle === 'full' : dateStyle),
  );
  const time = ['hour', 'minute', 'second'].filter(
    (name) => options[name] || (timeStyle && (name !== 'second' || timeStyle !== 'short')),
  );
  return { date: date.length + time.length > 0 ? date : ['month', 'day', 'year'], time };
}

class DateTimeFormat extends Service {
  #layout;
  #fields;
  #zoneStyle;

  /** @param {...any} values the locale, and options */
  constructor(...values) {
    const [locales, options = {}] = values;
    const local = localZone();
    super(locales, options, { calendar: 'gregory', numberingSystem: 'latn', timeZone: local });
    const timeZone = options.timeZone === local ? undefined : options.timeZone;
    toLocaleDateString.call(new Date(0), undefined, { timeZone }); // this is how zones are tested
    this.#layout = { ...options, timeZone, timeZoneName: undefined };
    this.#zoneStyle = options.timeZoneName;
    this.#fields = fieldsOf(options);
    /** @param {number | Date} [time] */
    const format = (time) => this.formatToParts(time).reduce((text, { value }) => text + value, '');
    Object.defineProperty(this, 'format', { value: format });
  }

  /**
   * The engine writes the fields in a fixed order, so each word is the next of them.
   * @param {number | Date} time
   */
  formatToParts(time = Date.now()) {
    const [layout, fields, date] = [this.#layout, this.#fields, new Date(Number(time))];
    if (Number.isNaN(date.getTime())) throw new RangeError('Invalid time value');
    const method = fields.time.length > 0 ? toLocaleTimeString : toLocaleDateString;
    const text = method.call(date, this.resolvedOptions().locale, layout);
    const types = [...fields.date, ...fields.time, 'dayPeriod'];
    /** @type {Part[]} */
    const parts = Array.from(text.matchAll(/( at |\W+)|\w+/g), ([value, literal]) => {
      return { type: literal ? 'literal' : types.shift(), value };
    });
    if (!this.#zoneStyle) return parts;
    const zone = nameZone(layout.timeZone ? 0 : -date.getTimezoneOffset(), this.#zoneStyle);
    const gap = { type: 'literal', value: fields.time.length > 0 ? ' ' : ', ' };
    return [...parts, gap, { type: 'timeZoneName', value: zone }];
  }
}

/**
 * These three are older than `class`, and may be called without `new`.
 * @param {any} Class
 */
function callable(Class) {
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
};
