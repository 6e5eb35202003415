// Intl.Segmenter, for graphemes: what a reader takes for one character, such as a flag, or a letter
// with its accents. They are the same in every language.
'use strict';

const { graphemeEnds } = require('../util/binding');
const { Service, choose } = require('./service.js');

class Segments {
  #input;
  #ends;

  /** @param {string} input */
  constructor(input) {
    this.#input = input;
    this.#ends = graphemeEnds(input);
  }

  /** @param {number} number */
  #segment(number) {
    const [input, index] = [this.#input, number > 0 ? this.#ends[number - 1] : 0];
    return { segment: input.slice(index, this.#ends[number]), index, input };
  }

  containing(position = 0) {
    if (position < 0 || position >= this.#input.length) return undefined;
    let [low, high] = [0, this.#ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#ends[middle] > position) high = middle;
      else low = middle + 1;
    }
    return this.#segment(low);
  }

  *[Symbol.iterator]() {
    for (let i = 0; i < this.#ends.length; i++) yield this.#segment(i);
  }
}

class Segmenter extends Service {
  /** @param {...any} values the locale, and options */
  constructor(...values) {
    super(values[0], values[1], { granularity: 'grapheme' });
  }

  /** @param {string} text */
  segment(text) {
    choose({ grapheme: true }, this.resolvedOptions().granularity, 'granularity');
    return new Segments(`${text}`);
  }
}

module.exports = { Segmenter };
