// What the A and the B of `rondo why` mean: from a word to one item of each story.
'use strict';

const path = require('../../builtins/path/path.js');
const { findFile, shownName } = require('./inquiry.js');
const { at, counted, lineOf, printable, quote } = require('./names.js');

/** @typedef {import('./inquiry.js').Item} Item */
/** @typedef {import('./inquiry.js').Story} Story */
/** @typedef {InstanceType<typeof import('./inquiry.js').Inquiry>} Inquiry */
/** @typedef {{file: string, line: number}} Site */

/**
 * @typedef {object} Subject
 * @property {string} label
 * @property {(story: Story) => Item | undefined} find
 * @property {import('./inquiry.js').Goal} [goal] by which a run can tell that it has come
 * @property {Site} [site] where in the source it is, if that is known
 * @property {string} [note] how the word was understood
 *
 * @typedef {{label: string, matches: (item: Item) => boolean, note?: string}} Reading
 */

const MOST_LISTED = 12;
const MOST_COUNTED = 100;
const LONGEST_GOAL = 2000; // it has to fit on a command line
const OCCURRENCE = /^(.+)#([1-9]\d*)$/s;
const ENDLESS =
  'The script did not end, and was cut short. The loop gets no turn while a callback spins, or ' +
  'while ticks or microtasks keep queueing more.';

/** A word means nothing, or more than one thing. */
class Unclear extends Error {}

/**
 * The line that a word names, if it may name one: "file.js:3", or for the script ":3" or "3".
 * @type {(word: string, script: string) => Site | undefined}
 */
function siteNamedBy(word, script) {
  const [, name, line] = /^(?:(.*?):)?(\d{1,9})(?::\d+)?(?:#\d+)?$/.exec(word) ?? [];
  if (!line) return undefined;
  const file = name
    ? (findFile(name) ?? findFile(path.join(path.dirname(script), name)))
    : findFile(script);
  return file ? { file, line: Number(line) } : undefined;
}

/** @param {Item[]} items */
function listOf(items) {
  const rows = [...new Set(items.map((item) => `\n  ${quote(item.text)}${at(item)}`))];
  const more = rows.length > MOST_LISTED ? `\n  and ${rows.length - MOST_LISTED} more` : '';
  return rows.slice(0, MOST_LISTED).join('') + more;
}

/** @type {(text: string) => Reading[]} */
const asWholeText = (text) =>
  ['output', 'piece'].map((type) => ({
    label: quote(text),
    matches: (item) => item.type === type && item.text === text.trim(),
  }));

/**
 * `setTimeout(() => console.log('x'))` runs twice, and it is the second time that people mean.
 * @type {(site: Site, bit: number) => Reading[]}
 */
function asLine(site, bit) {
  const label = lineOf({ file: shownName(site.file), line: site.line });
  /** @type {(type: string) => (item: Item) => boolean} */
  const is = (type) => (item) => item.type === type && (item.watches & bit) !== 0;
  const note = `${label} stands for the callback that this line hands over.`;
  const isWritten = (/** @type {Item} */ item) => !item.via && item.kind !== 'resolve thenable';
  return [
    { label, matches: is('output') },
    { label, matches: is('piece') },
    { label, matches: (item) => is('start')(item) && isWritten(item), note },
    { label, matches: is('start'), note },
    { label, matches: is('line') },
  ];
}

/** @type {(inquiry: Inquiry, text: string) => Reading | undefined} */
function asPartOfText(inquiry, text) {
  const { stories } = inquiry;
  // Whoever copies a line from the source does not mean the error report that quotes it.
  if (inquiry.printedLiterals().some((literal) => literal.text === text)) return undefined;
  const part = text.toLowerCase();
  /** @param {Item} item */
  const matches = (item) => item.type === 'output' && item.text.toLowerCase().includes(part);
  const found = stories.map(({ items }) => items.filter(matches));
  const several = found.find((items) => items.some((item) => item.text !== items[0].text));
  if (several && !inquiry.failure)
    throw new Unclear(
      `${quote(text)} is part of several lines. Which do you mean?${listOf(several)}`,
    );
  const texts = new Set(found.flat().map((item) => item.text));
  if (texts.size === 0 || several) return undefined;
  return { label: quote(texts.size === 1 ? [...texts][0] : text), matches };
}

/** @type {(inquiry: Inquiry, word: string, site?: Site) => never} */
function reportMissing(inquiry, word, site) {
  const [story] = inquiry.stories;
  const where = site ?? inquiry.printedLiterals().find(({ text }) => text === word.trim());
  const reasons = where ? inquiry.explainAbsence(story, where) : [];
  const printed = story.items.filter(({ type, text }) => type === 'output' && text);
  const hedge = inquiry.survey.isProof ? '' : ' in the runs that were tried';
  let problem = `${quote(word)} is never printed${hedge}.`;
  let help = printed.length > 0 ? ` The script prints:${listOf(printed)}` : ' Nothing is.';
  if (site && !/^\d+$/.test(word)) {
    const isPast = site.file === inquiry.file && site.line > inquiry.source.length;
    problem = `nothing runs at ${printable(word)}.`;
    help = isPast
      ? ' The file is not that long.'
      : ' No statement starts there, or none is reached.';
  } else if (/\.[cm]?js:\d+$/.test(word)) {
    problem = `${quote(word)} is never printed, and there is no such file.`;
  }
  if (inquiry.isEndless) problem += ` ${ENDLESS}`;
  throw new Unclear(
    `${problem}${reasons.length > 0 ? ` ${reasons[0].text}` : inquiry.failure || help}`,
  );
}

/** @type {(inquiry: Inquiry, text: string, site: Site | undefined, bit: number) => Reading} */
function readingOf(inquiry, text, site, bit) {
  /** @param {Reading} reading */
  const occurs = ({ matches }) => inquiry.stories.some(({ items }) => items.some(matches));
  const whole = asWholeText(text).find(occurs);
  if (whole || !site) return whole ?? asPartOfText(inquiry, text);
  const line = asLine(site, bit).find(occurs);
  // A line whose callback never runs must not pass for the statement that hands it over.
  const isStillborn = () =>
    inquiry.explainAbsence(inquiry.stories[0], site).length > 0 &&
    !inquiry.stories.some(({ items }) =>
      items.some((item) => item.type !== 'line' && item.watches & bit),
    );
  return line && !isStillborn() ? line : undefined;
}

/**
 * A run knows only whole moments, so there is a goal only if each time is one, and all are alike.
 * @param {Item[]} times
 */
function goalOf(times) {
  const [{ json, type, text }] = times;
  const isWhole = type !== 'output' || JSON.parse(json).text.includes(text);
  const areAlike = times.every((it, i) => it.json === json && it.moment !== times[i - 1]?.moment);
  return isWhole && areAlike && json.length < LONGEST_GOAL
    ? { count: times.length, json }
    : undefined;
}

/**
 * Throws an Unclear if the stories that have been found give the word no one meaning.
 * @param {Inquiry} inquiry
 * @param {string} word
 * @param {Site | undefined} site what `siteNamedBy` made of it
 * @param {number} bit that of the site, in an item's `watches`
 * @returns {Subject}
 */
function subjectOf(inquiry, word, site, bit) {
  const isText = inquiry.stories.some(({ items }) => items.some(({ text }) => text === word));
  const [, text = word, number] = (isText ? null : OCCURRENCE.exec(word)) ?? [];
  const reading = readingOf(inquiry, text, site, bit) ?? reportMissing(inquiry, text, site);
  /** @param {Story} story */
  const all = ({ items }) => items.filter(reading.matches);
  const most = inquiry.stories.reduce((count, story) => Math.max(count, all(story).length), 0);
  const nth = Number(number ?? 1);
  if (nth > most)
    throw new Unclear(
      `${reading.label} comes only ${counted(most, 'time')}, so there is no #${nth}.`,
    );

  const notes = reading.note ? [reading.note] : [];
  if (most > 1 && !number) {
    notes.push(
      `${reading.label} comes ${most > MOST_COUNTED ? 'many' : most} times, ` +
        `and this is about the first. ` +
        `For the second, write ${quote(`${text}#2`)}.`,
    );
  }
  return {
    label: most > 1 ? `${reading.label} #${nth}` : reading.label,
    goal: goalOf(
      inquiry.stories
        .map(all)
        .find((items) => items.length >= nth)
        .slice(0, nth),
    ),
    find: (story) => all(story)[nth - 1],
    site: reading.label.startsWith('"')
      ? inquiry.printedLiterals().find((it) => it.text === text)
      : site,
    note: notes.join(' '),
  };
}

module.exports = { Unclear, siteNamedBy, subjectOf };
