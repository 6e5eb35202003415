// What the classes of Intl share. They speak American English, and refuse any other language when
// they are used, which many that a package makes never are.
'use strict';

const { localeCompare } = String.prototype;

// Any other tag, such as 'generic', names no language, and gets the default.
const LANGUAGE = /^[a-z]{2,3}(-|$)/i;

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
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const locale = [locales].flat().find((tag) => LANGUAGE.test(tag ?? ''));
    this.#options = { locale: locale ?? 'en-US', ...defaults };
    Object.assign(this.#options, Object.fromEntries(given));
  }

  /** @returns {Record<string, any>} */
  resolvedOptions() {
    return { ...this.#options };
  }

  /** @param {Service} service */
  static requireEnglish(service) {
    localeCompare.call('', '', service.#options.locale);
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
