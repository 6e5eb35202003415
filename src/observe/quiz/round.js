// One puzzle, from showing it to the verdict.
//
// Each line of the answer is judged as it comes. A person goes on from their last right line after
// a mistake; a pipe gets the first mistake, and that is the end.
'use strict';

const { counted, printable, quote } = require('../why/names.js');
const {
  EXIT_NO_ANSWER,
  giveUp,
  print,
  say,
  sayDoubts,
  sayLinks,
  style,
} = require('../why/terminal.js');
const { Choices } = require('./answer.js');
const { Judge, either } = require('./judge.js');

/** @typedef {InstanceType<typeof import('./keyboard.js').Keyboard>} Keyboard */

const MOST_LINES = 100;
const MOST_ORDERS_SHOWN = 4;
const TOKEN = /(\/\/.*)|('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`[^`]*`)|\b(async|await|return)\b/g;

/** @param {string[]} source */
function showSource(source) {
  const lines = source.slice(0, source.findLastIndex((line) => line.trim() !== '') + 1);
  lines.forEach((line, i) => {
    const code = printable(line).replace(TOKEN, (token, comment, string) =>
      style(comment ? 'dim' : string ? 'green' : 'magenta', token),
    );
    print(`${style('dim', `${String(i + 1).padStart(4)} │`)} ${code}`.trimEnd());
  });
}

/** @param {string[]} lines */
const sequence = (lines) => lines.map(printable).join(' → ') || '(nothing)';

class Round {
  /** @type {string[]} the part of the answer that is right */
  #answer = [];
  #slips = 0;

  /**
   * @param {InstanceType<typeof import('../why/inquiry.js').Inquiry>} inquiry
   * @param {Keyboard} keyboard
   */
  constructor(inquiry, keyboard) {
    this.inquiry = inquiry;
    this.keyboard = keyboard;
    const tooLong = `the script prints more than ${MOST_LINES} lines: too many for a quiz.`;
    if (!inquiry.scout()) giveUp(tooLong);
    if (!inquiry.survey.isProof) inquiry.search();
    this.judge = new Judge(inquiry);
    const longest = this.judge.orders.reduce((most, { lines }) => Math.max(most, lines.length), 0);
    if (longest === 0) giveUp(`the script prints nothing to put in order.${inquiry.failure}`);
    if (longest > MOST_LINES) giveUp(tooLong);
    this.choices = new Choices(this.judge.candidates());
    keyboard.completions = this.choices.texts;
  }

  #ask() {
    const { texts, labels, needsLabels } = this.choices;
    showSource(this.inquiry.source);
    print();
    say(`${style('bold', 'In what order are these printed?')} One may come twice, or never.`);
    if (needsLabels) {
      texts.forEach((text, i) =>
        print(`  ${style('cyan', labels[i].padStart(3))}  ${printable(text)}`),
      );
    } else {
      say(texts.map((text) => style('cyan', printable(text))).join('  '), '  ');
    }
    if (this.inquiry.stories.some(({ errors }) => errors)) say('Leave out what goes to stderr.');
    if (this.keyboard.isPerson) {
      const how = needsLabels
        ? 'their labels'
        : texts.some((text) => text.length > 1)
          ? 'them, or their first letters'
          : 'them';
      say(
        style('dim', `Type ${how}, with spaces between. ? is a hint, ! shows the answer, q quits.`),
      );
    }
    print();
  }

  /** @param {string | undefined} given */
  #explain(given) {
    this.#slips++;
    const { verdict, links } = this.judge.mistake(this.#answer, given);
    const { survey } = this.inquiry;
    const count = this.#answer.length;
    const praise =
      count === 0 ? '' : `The first ${count === 1 ? 'line is' : `${count} lines are`} right. `;
    const mark = survey.isProof
      ? style('red', '✗ Not quite.')
      : style('yellow', '? No schedule that was tried agrees.');
    say(`${mark} ${praise}${verdict}`);
    if (links.length > 0) print();
    sayLinks(links);
    if (survey.isProof && links.some((link) => link.restsOnTiming))
      say(style('dim', survey.model), '  ');
    sayDoubts(survey);
    print();
  }

  /**
   * Adds lines to the answer, and returns whether all of them were legal.
   * @param {string[]} lines
   */
  #extend(lines) {
    // Whoever is told of a mistake may well start again from the top.
    const restarts =
      lines.length > 1 &&
      !this.judge.next(this.#answer).includes(lines[0]) &&
      this.judge.next([]).includes(lines[0]);
    if (restarts && this.keyboard.isPerson) this.#answer = [];
    for (const line of lines) {
      if (!this.judge.next(this.#answer).includes(line)) {
        this.#explain(line);
        return false;
      }
      this.#answer.push(line);
    }
    return true;
  }

  #canEnd() {
    return this.judge.next(this.#answer).includes(undefined);
  }

  /**
   * Whether to stop listening. Doing so too readily would give away that a line is never printed,
   * and would miss what a pipe has still to say.
   * @param {number} count of lines in what was last typed
   */
  #isFinished(count) {
    if (this.judge.next(this.#answer).some(Boolean)) return false;
    const usedAll = this.choices.texts.every((text) => this.#answer.includes(text));
    return count > 1 || (usedAll && this.keyboard.isPerson);
  }

  /** @param {string} title */
  #showOrders(title, orders = this.judge.orders) {
    if (orders.length === 0) return;
    say(title);
    for (const { lines } of orders.slice(0, MOST_ORDERS_SHOWN)) say(sequence(lines), '  ');
    if (orders.length > MOST_ORDERS_SHOWN) print(`  and ${orders.length - MOST_ORDERS_SHOWN} more`);
  }

  #congratulate() {
    const { orders } = this.judge;
    const { isProof } = this.inquiry.survey;
    const legal = `${isProof ? '' : 'at least '}${counted(orders.length, 'legal order')}`;
    const remark =
      orders.length > 1
        ? ` This script has a race, and yours is one of ${legal}.`
        : isProof
          ? ' That order is guaranteed.'
          : '';
    say(`${style('green', this.#slips > 0 ? '✓ Now you have it.' : '✓ Correct!')}${remark}`);
    const others = orders.filter(({ lines }) => lines.join('\n') !== this.#answer.join('\n'));
    this.#showOrders('It can also print:', others);
    sayDoubts(this.inquiry.survey);
    return this.#slips > 0 ? 1 : 0;
  }

  #reveal() {
    const { length } = this.judge.orders;
    this.#showOrders(length > 1 ? 'Each of these is legal:' : 'The order is:');
    return this.inquiry.survey.isProof ? 1 : EXIT_NO_ANSWER;
  }

  #hint() {
    this.#slips++;
    const due = this.judge.next(this.#answer).filter(Boolean);
    say(due.length > 0 ? `Next comes ${either(due)}.` : 'Nothing more is printed: press Enter.');
  }

  #prompt() {
    const said = this.#answer.length > 3 ? ['…', ...this.#answer.slice(-3)] : this.#answer;
    const start = said.map((text) =>
      text.length > 14 ? quote(`${text.slice(0, 12)}…`) : printable(text),
    );
    return said.length > 0 ? `${style('green', start.join(' → '))} → ` : '> ';
  }

  /** Resolves to the exit code, or to undefined if the player has left. */
  async play() {
    const { isPerson } = this.keyboard;
    this.#ask();
    for (;;) {
      const typed = (await this.keyboard.read(this.#prompt()))?.trim();
      const command = isPerson && !this.choices.texts.includes(typed) ? typed : '';
      if (isPerson && (typed === undefined || command === 'q' || command === 'quit'))
        return undefined;
      if (command === '!') return this.#reveal();
      if (command === '?') {
        this.#hint();
      } else if (typed) {
        const { lines, unknown } = this.choices.read(typed);
        if (unknown && isPerson) {
          say(`${quote(unknown)} is not one of the lines, or is the start of several. Try again.`);
        } else if (!this.#extend(unknown ? [...lines, unknown] : lines)) {
          if (!isPerson) return this.#reveal();
          say(style('dim', this.#canEnd() ? 'Press Enter if that is all.' : 'Go on from there.'));
        } else if (this.#isFinished(lines.length)) {
          return this.#congratulate();
        }
      } else if (typed === undefined || (isPerson && this.#answer.length > 0)) {
        if (this.#canEnd()) return this.#congratulate();
        if (this.#answer.length === 0) giveUp('no answer was given.');
        this.#explain(undefined);
        if (!isPerson) return this.#reveal();
      }
    }
  }
}

module.exports = { Round };
