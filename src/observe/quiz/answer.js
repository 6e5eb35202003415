// Reading what a student types. A line of output may be given whole, by its label, or by as much of
// its start as tells it from the others; and several may share a line.
'use strict';

// A Chinese keyboard has commas of its own.
const SEPARATOR = '[\\s,;>→，；、]|->';
const SEPARATORS = new RegExp(`^(?:${SEPARATOR})+`);
const WORD = new RegExp(`^.+?(?=${SEPARATOR}|$)`, 's');
const WORD_ENDS = new RegExp(`(?<=\\S)(?=${SEPARATOR}|$)`, 'g');

class Choices {
  /** @param {string[]} texts the lines that can be answered, each once */
  constructor(texts) {
    this.texts = texts;
    this.needsLabels = texts.some((text) => /[\s,;，；、]/.test(text) || text.length > 12);
    // A label must not be mistaken for a line.
    const hasNumbers = texts.some((text) => /^\d/.test(text));
    const canUseLetters = texts.length <= 26 && !texts.some((text) => /^[a-z]\b/i.test(text));
    this.labels = texts.map((_, i) => {
      if (!hasNumbers) return `${i + 1}`;
      return canUseLetters ? String.fromCharCode(97 + i) : `#${i + 1}`;
    });
  }

  /** @param {string} start */
  #begunBy(start) {
    return this.texts.filter((text) => text.toLowerCase().startsWith(start.toLowerCase()));
  }

  /** @type {(word: string) => string[] | undefined} */
  #readWord(word) {
    const lower = word.toLowerCase();
    const labelled = this.needsLabels ? this.texts[this.labels.indexOf(lower)] : undefined;
    if (labelled) return [labelled];
    const same = this.texts.filter((text) => text.toLowerCase() === lower);
    const begun = this.#begunBy(word);
    if (same.length === 1 || begun.length === 1) return [same[0] ?? begun[0]];
    // With lines of one letter, "acb" is three of them.
    if (word.length === 1 || this.texts.some((text) => text.length > 1)) return undefined;
    const letters = Array.from(word, (letter) => this.#readWord(letter)?.[0]);
    return letters.includes(undefined) ? undefined : letters;
  }

  /**
   * The longest start of `typed`, in whole words, that is also the start of just one line.
   * @param {string} typed
   */
  #startOfOne(typed) {
    const longest = Math.max(...this.texts.map((text) => text.length));
    const ends = [...typed.slice(0, longest + 1).matchAll(WORD_ENDS)];
    const starts = ends.map(({ index }) => typed.slice(0, index));
    return starts.findLast((start) => this.#begunBy(start).length === 1);
  }

  /**
   * The lines that were typed, up to the first word that is none.
   * @param {string} typed
   * @returns {{lines: string[], unknown?: string}}
   */
  read(typed) {
    const longestFirst = [...this.texts].sort((a, b) => b.length - a.length);
    /** @type {string[]} */
    const lines = [];
    for (let rest = typed.trim(); rest !== '';) {
      const after = (/** @type {string} */ text) => rest.slice(text.length);
      const whole = longestFirst.find(
        (text) => rest.startsWith(text) && (after(text) === '' || SEPARATORS.test(after(text))),
      );
      let word = whole ?? SEPARATORS.exec(rest)?.[0] ?? WORD.exec(rest)[0];
      if (whole || !SEPARATORS.test(word)) {
        if (!whole && !this.#readWord(word)) word = this.#startOfOne(rest) ?? word;
        const meant = whole ? [whole] : this.#readWord(word.replace(/^(['"])(.+)\1$/, '$2'));
        if (!meant) return { lines, unknown: word };
        lines.push(...meant);
      }
      rest = after(word);
    }
    return { lines };
  }
}

module.exports = { Choices };
