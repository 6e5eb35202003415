// The player's lines: with editing and Tab completion on a terminal, and plain from a pipe.
'use strict';

const readline = require('../../builtins/readline/readline.js');
const { print } = require('../why/terminal.js');

class Keyboard {
  isPerson = Boolean(process.stdin.isTTY);
  /** @type {string[]} */
  completions = [];

  /** @type {any} */
  #editor;
  /** @type {AsyncIterator<string>} */
  #lines;

  /** @param {string} line */
  #complete(line) {
    const word = /[^\s,]*$/.exec(line)[0];
    return [
      this.completions.filter((text) => text.startsWith(word)).map((text) => `${text} `),
      word,
    ];
  }

  /**
   * Resolves to undefined at the end of the input.
   * @param {string} prompt
   */
  async read(prompt) {
    if (!this.#editor) {
      this.#editor = readline.createInterface({
        input: process.stdin,
        output: this.isPerson ? process.stdout : undefined,
        completer: (/** @type {string} */ line) => this.#complete(line),
      });
      this.#lines = this.#editor[Symbol.asyncIterator]();
    }
    if (this.isPerson) {
      this.#editor.setPrompt(prompt);
      this.#editor.prompt();
    }
    const { value, done } = await this.#lines.next();
    if (done && this.isPerson) print();
    return done ? undefined : /** @type {string} */ (value);
  }

  close() {
    this.#editor?.close();
  }
}

module.exports = { Keyboard };
