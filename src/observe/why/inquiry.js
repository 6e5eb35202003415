// One script under investigation: its outcomes, what happens in each, and why. Both `rondo why` and
// `rondo quiz` ask their questions here.
'use strict';

const fs = require('../../builtins/fs/fs.js');
const path = require('../../builtins/path/path.js');
const { stripEscapes } = require('../../builtins/util/terminal_text.js');
const { explainAbsence } = require('./absence.js');
const { printable, withDistinctNames } = require('./names.js');
const { explain } = require('./reasons.js');
const { Run } = require('./run.js');
const { giveUp, linesOf } = require('./terminal.js');

/** @typedef {import('./reasons.js').Link} Link */

/**
 * Something that happens in a run, and can be asked about.
 * @typedef {object} Item
 * @property {'output' | 'piece' | 'start' | 'line'} type a piece is a write that ends no line
 * @property {number} moment its place among the run's moments (moments.h)
 * @property {number} watches a bit for each watched line that it belongs to
 * @property {string} json the moment, as the run reported it
 * @property {string} [text]
 * @property {number} [descriptor]
 * @property {string} [kind]
 * @property {string} [via]
 * @property {string} [file]
 * @property {number} [line]
 *
 * @typedef {import('./tool').Outcome & {items: Item[], replayed?: Replayed | null}} Story
 * @typedef {{count: number, json: string}} Goal see witness.h
 * @typedef {{run: InstanceType<typeof Run>, events: any[], moments: number[]}} Replayed
 */

const MOMENTS_TO_SCOUT = 2000;
const RUNS_TO_SCOUT = 3;
const COMMENT_OR_LITERAL = /\/\/.*|\bconsole\.log\(\s*(['"`])((?:(?!\1)[^\\$%])+)\1\s*\)/g;

/**
 * Cuts the writes into lines. A line happens when its first character is written.
 * @param {string} moments
 */
function itemsOf(moments) {
  /** @type {Item[]} */
  const items = [];
  /** @type {Item[]} by descriptor */
  const unfinished = [];
  // A run that was cut short may end in half a line.
  linesOf(moments.slice(0, moments.lastIndexOf('\n') + 1)).forEach((json, moment) => {
    const item = Object.assign(JSON.parse(json), { moment, json });
    if (item.type !== 'output') return void items.push(item);
    const parts = stripEscapes(item.text).split('\n');
    parts.forEach((text, i) => {
      const isLast = i === parts.length - 1;
      if (isLast && text === '') return;
      const open = unfinished[item.descriptor];
      if (open) open.text += text;
      else items.push((unfinished[item.descriptor] = { ...item, text }));
      if (open || isLast) items.push({ ...item, type: 'piece', text });
      if (!isLast) unfinished[item.descriptor] = undefined;
    });
  });
  for (const item of items) item.text &&= item.text.trim();
  return items;
}

/** @param {string} file */
const readLines = (file) =>
  /** @type {string[]} */ (
    fs
      .readFileSync(file, 'utf8')
      .replace(/^\uFEFF/, '')
      .split(/\r\n|[\n\r\u2028\u2029]/)
  );

/**
 * The real path of a script, found as `rondo NAME` would find it.
 * @param {string} name
 * @returns {string | undefined}
 */
function findFile(name) {
  const isFile = (/** @type {string} */ file) => fs.existsSync(file) && fs.statSync(file).isFile();
  const file = [name, `${name}.js`].find(isFile);
  return file && fs.realpathSync(file);
}

/**
 * What events call a file: see site_name_of.
 * @param {string} file
 */
function shownName(file) {
  const here = process.cwd() + path.sep;
  return printable(file.startsWith(here) ? file.slice(here.length) : file);
}

/**
 * A run that had to be killed has handed in no moments, but what it printed is known.
 * @param {import('./tool').Outcome} outcome
 * @returns {Story}
 */
function storyOf(outcome) {
  const bare = `${JSON.stringify({ type: 'output', descriptor: 1, text: outcome.output })}\n`;
  return { ...outcome, items: itemsOf(outcome.moments || bare) };
}

class Inquiry {
  /** @type {import('./tool').Survey} */
  survey;
  /** @type {Story[]} */
  stories;
  /** @type {(goals: Goal[], mostRuns?: number) => import('./tool').Survey} */
  #search;

  /**
   * @param {import('./tool').Tool} tool
   * @param {string[]} script its name and its arguments
   * @param {{watches?: {file: string, line: number}[], sharesInput?: boolean}} options
   */
  constructor(tool, script, { watches = [], sharesInput = false }) {
    this.tool = tool;
    this.file = findFile(script[0]) ?? giveUp(`there is no such script: ${printable(script[0])}`);
    this.source = readLines(this.file);
    const watched = watches.map(({ file, line }) => `${line}:${file}\n`).join('');
    this.#search = (goals, mostRuns) => {
      const ends = goals.map(({ count, json }) => `!${count} ${json}\n`).join('');
      return tool.search(script, ends + watched, sharesInput, mostRuns);
    };
  }

  /**
   * Finds the stories, or ends the process with the reason that it cannot.
   * @param {Goal[]} [goals] each run ends when it has reached them all
   * @param {number} [mostRuns]
   */
  search(goals = [], mostRuns = undefined) {
    this.survey = this.#search(goals, mostRuns);
    if (this.survey.failure) giveUp(this.survey.failure);
    this.stories = this.survey.outcomes.map(storyOf);
    if (this.stories.length === 0 && !mostRuns)
      giveUp(`no run came to an end.\n${this.survey.gaps}`);
  }

  /** A quick look at how the script starts. Returns whether that was all there is to see. */
  scout() {
    this.search([{ count: MOMENTS_TO_SCOUT, json: '' }], RUNS_TO_SCOUT);
    return !this.stories.some(({ moments }) => linesOf(moments).length >= MOMENTS_TO_SCOUT);
  }

  /** @param {Story} story */
  #replay(story) {
    if (story.replayed === undefined) {
      const events = this.tool.record(story.schedule)?.events;
      story.replayed = events ? { run: new Run(events), events, moments: [] } : null;
      events?.forEach(
        ({ event }, index) => event === 'moment' && story.replayed.moments.push(index),
      );
    }
    return story.replayed;
  }

  /**
   * Why one item of a story comes before another; nothing, if its record does not reach that far.
   * @type {(story: Story, items: Item[], labels: string[]) => Link[]}
   */
  explain(story, items, labels) {
    const { run, events, moments } = this.#replay(story) ?? {};
    if (!run || moments.length <= items[1].moment) return [];
    const [first, second] = items.map(({ moment, file, line, type }, i) => {
      const index = moments[moment];
      const calls = type === 'output' ? events[index - 1].stack?.length : undefined;
      return { index, call: run.callAt(index), file, line, calls, label: labels[i] };
    });
    return withDistinctNames(() => explain(run, first, second));
  }

  /**
   * Why a line does not run in a story, if that can be told.
   * @type {(story: Story, site: {file: string, line: number}) => Link[]}
   */
  explainAbsence(story, { file, line }) {
    const run = this.#replay(story)?.run;
    const source = file === this.file ? this.source : readLines(file);
    const site = { file: shownName(file), line };
    return run ? withDistinctNames(() => explainAbsence(run, site, source, story.ending)) : [];
  }

  /** @param {Story} story */
  hasTimers(story) {
    return this.#replay(story)?.run.hasTimers ?? true;
  }

  /** Whether no run that was made came to an end. */
  get isEndless() {
    return this.stories.length > 0 && this.stories.every(({ ending }) => ending === 'cut');
  }

  /** Each `console.log('plain text')` of the script, whether or not it ever runs. */
  printedLiterals() {
    return this.source.flatMap((code, index) => {
      const found = code.length < 500 ? [...code.matchAll(COMMENT_OR_LITERAL)] : [];
      const texts = found.map((match) => match[2]?.trim()).filter(Boolean);
      return texts.map((text) => ({ text, file: this.file, line: index + 1 }));
    });
  }

  /** What the script said as it failed, if it never gets anywhere else. */
  get failure() {
    const [{ errors, exitCode }] = this.stories;
    if (!this.stories.every((story) => story.exitCode !== 0 && story.errors)) return '';
    const shown = linesOf(errors).slice(0, 8).map(printable).join('\n  ');
    return `\nThe script fails, with exit code ${exitCode}:\n  ${shown}`;
  }
}

module.exports = { Inquiry, findFile, shownName };
