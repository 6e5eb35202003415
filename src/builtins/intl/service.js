// What the classes of Intl share: they speak American English, and refuse any other language.
'use strict';

const { localeCompare } = String.prototype;

/** @param {any} locales */
function isSupported(locales) {
  try {
    return localeCompare.call('', '', locales) === 0;
  } catch {
    return false;
  }
}

class Service {
  #options;

  /**
   * @param {any} locales
   * @param {object} options
   * @param {object} defaults
   */
  constructor(locales, options = {}, defaults = {}) {
    localeCompare.call('', '', locales); // which throws for a locale that Rondo lacks
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    this.#options = { locale: [locales].flat()[0] ?? 'en-US', ...defaults };
    Object.assign(this.#options, Object.fromEntries(given));
  }

  /** @returns {Record<string, any>} */
  resolvedOptions() {
    return { ...this.#options };
  }

  /** @param {string | string[]} locales */
  static supportedLocalesOf(locales = []) {
    return [locales].flat().filter(isSupported);
  }
}

/**
 * What `table` has for the value of an option.
 * @type {<T>(table: Record<string, T>, value: string, option: string) => T}
 */
function choose(table, value, option) {
  if (Object.hasOwn(table, value)) return table[value];
  throw new RangeError(`Value ${value} out of range for Rondo's Intl options property ${option}`);
}

module.exports = { Service, choose };
