// `rondo why script.js A B`. The search gives the verdict, and the rules give the reasons.
'use strict';

const path = require('../../builtins/path/path.js');
const { readCommandLine, refuse } = require('../../builtins/process/command_line.js');
const { Inquiry, shownName } = require('./inquiry.js');
const { capital, counted, nameScript, printable } = require('./names.js');
const { Unclear, siteNamedBy, subjectOf } = require('./subject.js');
const { giveUp, linesOf, print, say, sayDoubts, sayLinks, style } = require('./terminal.js');

/** @typedef {import('./inquiry.js').Story} Story */
/** @typedef {import('./subject.js').Subject} Subject */
/** @typedef {InstanceType<typeof Inquiry>} Investigation */
/** @typedef {{story: Story, first: Subject, second: Subject}} Order */

const USAGE = `Says why A ran before B: by which rules, or by what luck.

Usage: rondo why [options] script.js A B [arguments...]

A and B:
  TEXT                a line that the script prints, or a part of only one line
  FILE:LINE           what that line prints, else the callback that it hands over, else the line
  TEXT#2              the second time that it comes; also FILE:LINE#2

Options:
  -h, --help             print this
`;

/**
 * `isCertain` is for an order that every schedule of the model has.
 * @type {(inquiry: Investigation, order: Order, isCertain?: boolean) => void}
 */
function sayReasons(inquiry, { story, first, second }, isCertain = false) {
  const items = [first.find(story), second.find(story)];
  const links = inquiry.explain(story, items, [first.label, second.label]);
  if (links.length === 0)
    say('The reasons cannot be given: the run is too long to record, or did not end.', '  ');
  if (!isCertain || !links.some((link) => link.restsOnTiming)) return sayLinks(links);
  if (inquiry.hasTimers(story)) {
    sayLinks(links);
    say('No delay within the model upsets that timing. A larger --delay might.', '  ');
  } else {
    sayLinks(links.map((link) => ({ ...link, restsOnTiming: false })));
    say('No timer takes part: the system gives those results in that order.', '  ');
  }
}

/** @param {Story} story */
function sayReplay({ choices, replay }) {
  for (const choice of linesOf(choices)) say(style('dim', printable(choice)), '  · ');
  print(`  Replay: ${style('cyan', printable(replay))}`);
}

/** @type {(inquiry: Investigation, orders: Order[]) => void} */
function reportRace(inquiry, orders) {
  const [{ first, second }] = orders;
  say(`${style('yellow', 'A race:')} ${first.label} and ${second.label} can come in either order.`);
  for (const order of orders) {
    print();
    say(style('bold', `When ${order.first.label} comes first:`));
    sayReasons(inquiry, order);
    sayReplay(order.story);
  }
}

/**
 * A run that was cut short might yet have got there.
 * @type {(inquiry: Investigation, subject: Subject) => Story | undefined}
 */
const storyWithout = ({ stories }, subject) =>
  stories.find((story) => story.ending !== 'cut' && !subject.find(story));

/** @type {(inquiry: Investigation, subject: Subject) => void} */
function sayAbsence(inquiry, subject) {
  const story = storyWithout(inquiry, subject);
  if (!story) return;
  print();
  say(style('bold', `When ${subject.label} does not come at all:`));
  if (subject.site) sayLinks(inquiry.explainAbsence(story, subject.site));
  sayReplay(story);
}

/** @type {(inquiry: Investigation, order: Order, isAsAsked: boolean) => void} */
function reportOneOrder(inquiry, order, isAsAsked) {
  const { first, second } = order;
  const { isProof, runs } = inquiry.survey;
  const claim = `${first.label} comes before ${second.label}`;
  if (!isAsAsked) say('It is the other way round.');
  if (storyWithout(inquiry, first) || storyWithout(inquiry, second)) {
    say(
      `${style('yellow', 'A race:')} when both came, ${claim}; but they do not both always come.`,
    );
  } else if (isProof) {
    say(`${style('green', 'Guaranteed:')} ${claim}.`);
  } else {
    say(`${style('yellow', 'Not proven:')} ${claim} in the ${counted(runs, 'schedule')} tried.`);
  }
  print();
  sayReasons(inquiry, order, isProof);
  sayAbsence(inquiry, first);
  sayAbsence(inquiry, second);
}

/** @type {(inquiry: Investigation, first: Subject, second: Subject) => Order | undefined} */
function findOrder({ stories }, first, second) {
  const story = stories.find((it) => {
    const [one, other] = [first, second].map((subject) => it.items.indexOf(subject.find(it)));
    return one >= 0 && one < other;
  });
  return story && { story, first, second };
}

/** @type {(inquiry: Investigation, a: Subject, b: Subject) => void} */
function report(inquiry, a, b) {
  if (inquiry.stories.some((story) => a.find(story) && a.find(story) === b.find(story))) {
    giveUp(`${a.label} and ${b.label} are the same. Write #2 after one to mean its second time.`);
  }
  const orders = [findOrder(inquiry, a, b), findOrder(inquiry, b, a)].filter(Boolean);
  if (orders.length === 2) {
    reportRace(inquiry, orders);
  } else if (orders.length === 1) {
    reportOneOrder(inquiry, orders[0], orders[0].first === a);
  } else {
    say(
      `${style('yellow', 'A race:')} in no schedule found do both ${a.label} and ${b.label} come.`,
    );
    sayAbsence(inquiry, a);
    sayAbsence(inquiry, b);
  }
  print();
  for (const note of new Set([a.note, b.note])) if (note) say(note);
  sayDoubts(inquiry.survey);
  const { model, notes } = inquiry.survey;
  say(style('dim', [model, ...linesOf(notes).map(capital)].join(' ')));
}

/** @type {(readSubjects: () => Subject[]) => Subject[] | Error} */
function attempt(readSubjects) {
  try {
    return readSubjects();
  } catch (error) {
    if (error instanceof Unclear) return error;
    throw error;
  }
}

/**
 * If a first look shows what A and B are, the search follows each run only until both have come.
 * @type {(inquiry: Investigation, readSubjects: () => Subject[]) => Subject[]}
 */
function investigate(inquiry, readSubjects) {
  const sawAll = inquiry.scout();
  const seen = inquiry.stories.length > 0 ? attempt(readSubjects) : undefined;
  if (Array.isArray(seen) && seen.every(({ goal }) => goal)) {
    inquiry.search(seen.map(({ goal }) => goal));
    return seen;
  }
  // A script that has spun until the time was up would only do so again.
  if (!sawAll || !(inquiry.survey.isProof || inquiry.isEndless)) inquiry.search();
  const subjects = attempt(readSubjects);
  return subjects instanceof Error ? giveUp(subjects.message) : subjects;
}

/** @type {(words: string[], tool: import('./tool').Tool) => void} */
function main(words, tool) {
  const [script, a, b, ...scriptArguments] = readCommandLine(words, {
    command: 'why',
    usage: USAGE + tool.optionsHelp,
    readOption: tool.readOption,
    mostOperands: 3,
    allowsDashes: true, // a script may well print "--- start ---"
  });
  if (!a?.trim() || !b?.trim()) {
    refuse('why', 'give a script, and two lines of its output or two of FILE:LINE');
  }
  const sites = [a, b].map((word) => siteNamedBy(word, script));
  const watches = sites.filter(Boolean);
  const inquiry = new Inquiry(tool, [script, ...scriptArguments], { watches, sharesInput: true });
  nameScript(shownName(inquiry.file), `${printable(path.basename(inquiry.file))}:`);
  const readSubjects = () =>
    [a, b].map((word, i) => {
      const watch = watches.findIndex(
        (it) => it.file === sites[i]?.file && it.line === sites[i].line,
      );
      return subjectOf(inquiry, word, sites[i], 1 << watch);
    });
  const [one, other] = investigate(inquiry, readSubjects);
  report(inquiry, one, other);
}

module.exports = { main };
