// The command line of those commands of Rondo's that are written in JavaScript. base/option.h does
// the same for those in C.
'use strict';

const EXIT_BAD_OPTION = 9;

/**
 * @typedef {object} Syntax
 * @property {string} command such as "quiz"
 * @property {string} usage what --help prints
 * @property {(word: string, takeValue: () => string) => boolean} readOption whether it is one
 * @property {number} [mostOperands] one more than these begins a script's own arguments
 * @property {boolean} [allowsDashes] any operand but the first may look like an option
 */

/** @type {(message: string, code: number) => never} */
function fail(message, code) {
  process.stderr.write(`rondo: ${message.trimEnd()}\n`);
  throw process.exit(code);
}

/** @type {(command: string, problem: string) => never} */
const refuse = (command, problem) =>
  fail(`${problem}\nTry 'rondo ${command} --help'.`, EXIT_BAD_OPTION);

/**
 * Reads the options, which may stand among the operands until a `--`, and returns all other words.
 * @type {(words: string[], syntax: Syntax) => string[]}
 */
function readCommandLine(words, syntax) {
  const { command, usage, readOption, mostOperands = Infinity, allowsDashes = false } = syntax;
  const rest = [...words];
  const operands = [];
  while (rest.length > 0 && operands.length <= mostOperands) {
    const word = rest.shift();
    if (word === '--') break;
    if (word === '-h' || word === '--help') {
      process.stdout.write(usage);
      process.exit(0);
    }
    if (word.startsWith('-')) {
      if (readOption(word, () => rest.shift() ?? '')) continue;
      if (!allowsDashes || operands.length === 0) refuse(command, `bad option: ${word}`);
    }
    operands.push(word);
  }
  return [...operands, ...rest];
}

module.exports = { fail, readCommandLine, refuse };
