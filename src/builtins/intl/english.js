// The classes of Intl that know some grammar: lists, plurals and "3 days ago".
'use strict';

const { Service, choose } = require('./service.js');

/**
 * What stands between two items, between more, and before the last of more.
 * @type {Record<string, Record<string, string[]>>}
 */
const JOINTS = {
  conjunction: {
    long: [' and ', ', ', ', and '],
    short: [' & ', ', ', ', & '],
    narrow: [', ', ', ', ', '],
  },
  disjunction: {
    long: [' or ', ', ', ', or '],
    short: [' or ', ', ', ', or '],
    narrow: [' or ', ', ', ', or '],
  },
  unit: { long: [', ', ', ', ', '], short: [', ', ', ', ', '], narrow: [' ', ' ', ' '] },
};

class ListFormat extends Service {
  #joints;

  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { type: 'conjunction', style: 'long' });
    const { type, style } = this.resolvedOptions();
    this.#joints = choose(choose(JOINTS, type, 'type'), style, 'style');
  }

  /** @param {Iterable<string>} list */
  formatToParts(list = []) {
    Service.requireEnglish(this);
    const [pair, middle, last] = this.#joints;
    return [...list].flatMap((value, i, { length }) => {
      if (typeof value !== 'string') {
        throw new TypeError(`Iterable yielded ${String(value)} which is not a string`);
      }
      const joint = length === 2 ? pair : i === length - 1 ? last : middle;
      const element = { type: 'element', value };
      return i === 0 ? [element] : [{ type: 'literal', value: joint }, element];
    });
  }

  /** @param {Iterable<string>} list */
  format(list) {
    return this.formatToParts(list).reduce((text, { value }) => text + value, '');
  }
}

/** @type {Record<string, (count: number) => string>} */
const PLURALS = {
  cardinal: (count) => (count === 1 ? 'one' : 'other'),
  ordinal(count) {
    const isTeen = Math.floor((count % 100) / 10) === 1;
    return (!isTeen && ['other', 'one', 'two', 'few'][count % 10]) || 'other';
  },
};

class PluralRules extends Service {
  #rule;

  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { type: 'cardinal' });
    this.#rule = choose(PLURALS, this.resolvedOptions().type, 'type');
  }

  /** @param {number} count */
  select(count) {
    Service.requireEnglish(this);
    return this.#rule(Math.abs(count));
  }
}

/** @param {string} unit */
const neighbours = (unit) => [`last ${unit}`, `this ${unit}`, `next ${unit}`];

/** @type {Record<string, string[]>} the words for -1, 0 and 1 of each unit */
const UNITS = {
  second: [undefined, 'now'],
  minute: [undefined, 'this minute'],
  hour: [undefined, 'this hour'],
  day: ['yesterday', 'today', 'tomorrow'],
  week: neighbours('week'),
  month: neighbours('month'),
  quarter: neighbours('quarter'),
  year: neighbours('year'),
};

class RelativeTimeFormat extends Service {
  #prefersWords;

  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { style: 'long', numeric: 'always', numberingSystem: 'latn' });
    const { numeric } = this.resolvedOptions();
    this.#prefersWords = choose({ always: false, auto: true }, numeric, 'numeric');
  }

  /** @type {(value: number, units: string) => string} */
  format(value, units) {
    Service.requireEnglish(this);
    choose({ long: true }, this.resolvedOptions().style, 'style');
    const count = Number(value);
    if (!Number.isFinite(count)) throw new RangeError(`Invalid argument for format: ${count}`);
    const unit = `${units}`.replace(/s$/, '');
    const words = choose(UNITS, unit, 'unit')[count + 1];
    if (words && this.#prefersWords) return words;
    const span = `${Math.abs(count).toLocaleString()} ${unit}${Math.abs(count) === 1 ? '' : 's'}`;
    return count < 0 || Object.is(count, -0) ? `${span} ago` : `in ${span}`;
  }
}

module.exports = { ListFormat, PluralRules, RelativeTimeFormat };
