// How `rondo why` and `rondo quiz` write, and how they give up.
'use strict';

const { colors, paint } = require('../../builtins/util/colors.js');
const { hasColors } = require('../../builtins/process/binding');
const { fail } = require('../../builtins/process/command_line.js');
const { textWidth } = require('../../builtins/util/terminal_text.js');

const EXIT_NO_ANSWER = 2;
const WIDEST = 100;

// A reader that leaves early, as `head` does, is no fault of ours to report.
process.stdout.on('error', (/** @type {Error & {code: string}} */ error) => {
  if (error.code !== 'EPIPE') giveUp(`cannot write: ${error.message}`);
  process.exit();
});

/** @type {(name: string, text: string) => string} */
const style = (name, text) => (hasColors(1) ? paint(text, colors[name]) : text);

/** @param {string} [line] */
function print(line = '') {
  process.stdout.write(`${line}\n`);
}

/**
 * Prints a paragraph: wrapped for a terminal, and in one line for a program.
 * @param {string} text
 * @param {string} [lead] stands before the first line, and as blanks before the others
 */
function say(text, lead = '') {
  const width = process.stdout.columns ? Math.min(process.stdout.columns - 1, WIDEST) : Infinity;
  const indent = textWidth(lead);
  let [line, used] = [lead, indent];
  // "(line 3)" is not to be broken.
  for (const word of text.split(/(?<!\(line) /)) {
    const size = textWidth(word);
    if (used > indent && used + 1 + size > width) {
      print(line);
      [line, used] = [' '.repeat(indent), indent];
    }
    line += used > indent ? ` ${word}` : word;
    used += used > indent ? size + 1 : size;
  }
  print(line);
}

/** @param {string} text lines that each end with a line break */
const linesOf = (text) => text.split('\n').filter((line) => line !== '');

/** @param {import('./reasons.js').Link[]} links */
function sayLinks(links) {
  for (const { rule, text } of links) if (!rule) say(text, '  ');
  const rules = links.filter(({ rule }) => rule);
  const distinct = [...new Map(rules.map((link) => [link.text, link])).values()];
  distinct.forEach(({ rule, text, restsOnTiming }, i) => {
    const mark = restsOnTiming ? ` ${style('yellow', '[a matter of timing]')}` : '';
    say(`${style('bold', `${rule}.`)} ${text}${mark}`, `  ${i + 1}. `);
  });
}

/**
 * What keeps a search from being a proof.
 * @param {import('./tool').Survey} survey
 */
function sayDoubts({ gaps, outside }) {
  for (const gap of linesOf(gaps)) say(`The search is incomplete: ${gap}.`);
  for (const part of linesOf(outside)) say(`Outside the model: ${part}.`);
}

/** @type {(message: string) => never} */
function giveUp(message) {
  throw fail(message, EXIT_NO_ANSWER);
}

module.exports = { EXIT_NO_ANSWER, giveUp, linesOf, print, say, sayDoubts, sayLinks, style };
