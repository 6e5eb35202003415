// The way out of one console: how its values become text, and where the text goes.
'use strict';

const STDOUT = 1;
const STDERR = 2;

/**
 * @typedef {object} Options
 * @property {any} [stdout]
 * @property {any} [stderr]
 * @property {boolean} [ignoreErrors]
 * @property {boolean | 'auto'} [colorMode]
 * @property {{colors?: boolean}} [inspectOptions]
 * @property {number} [groupIndentation]
 */

function ignore() {}

/**
 * Writes without letting a broken stream end the process.
 * @param {any} stream
 * @param {string} text
 */
function writeQuietly(stream, text) {
  stream.once?.('error', ignore);
  try {
    stream.write(text, (/** @type {unknown} */ error) => {
      // The stream emits the error after it has called back.
      const isUnheard = error && stream.listenerCount('error') === 0;
      if (isUnheard && !stream._writableState?.errorEmitted) stream.once('error', ignore);
    });
  } catch (error) {
    if (error instanceof RangeError && /call ?stack/.test(error.message)) throw error;
  } finally {
    stream.removeListener?.('error', ignore);
  }
}

class Output {
  /** @param {Options} options */
  constructor(options) {
    this.options = options;
    this.indentation = '';
    /** @type {Map<string, number>} */
    this.counts = new Map();
    /** @type {Map<string, number>} when each timer started */
    this.timers = new Map();
  }

  /** @param {number} descriptor STDOUT or STDERR */
  streamOf(descriptor) {
    const { stdout, stderr = stdout } = this.options;
    return descriptor === STDOUT ? stdout : stderr;
  }

  /**
   * @param {number} descriptor
   * @returns {boolean}
   */
  hasColors(descriptor) {
    const { colorMode = 'auto' } = this.options;
    if (colorMode !== 'auto') return colorMode;
    const stream = this.streamOf(descriptor);
    return Boolean(stream.isTTY) && (stream.getColorDepth?.() ?? Infinity) > 2;
  }

  /** @param {string} indentation */
  setIndentation(indentation) {
    this.indentation = indentation;
  }

  /** @param {number} descriptor */
  inspectOptions(descriptor) {
    const given = this.options.inspectOptions;
    return this.hasColors(descriptor) ? { colors: true, ...given } : given;
  }

  /** @type {(descriptor: number, values: unknown[]) => string} */
  format(descriptor, values) {
    return require('../util/binding').formatWith(this.inspectOptions(descriptor), ...values);
  }

  /** @type {(descriptor: number, values: unknown[]) => void} */
  print(descriptor, values) {
    this.printLine(descriptor, this.format(descriptor, values));
  }

  /** @type {(descriptor: number, line: string) => void} */
  printLine(descriptor, line) {
    const { indentation } = this;
    const text = indentation ? indentation + line.split('\n').join(`\n${indentation}`) : line;
    this.write(descriptor, `${text}\n`);
  }

  /** @type {(descriptor: number, text: string) => void} */
  write(descriptor, text) {
    const stream = this.streamOf(descriptor);
    if (this.options.ignoreErrors === false) stream.write(text);
    else writeQuietly(stream, text);
  }
}

module.exports = { Output, STDERR, STDOUT };
