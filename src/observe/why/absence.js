// Why something did not run at all.
'use strict';

const { at, capital, nameOf, nameOfThing, waitsForPromise } = require('./names.js');

/** @typedef {import('./run.js').Thing} Thing */
/** @typedef {import('./reasons.js').Link} Link */
/** @typedef {InstanceType<typeof import('./run.js').Run>} Run */

/** @type {Record<string, string>} the endings that are the explorer's, and not the script's */
const STOPS = {
  waiting: 'the script had only the outside to wait for, such as a client',
  cut: 'the run was cut short',
};

/** @param {string} line */
const indentOf = (line) => (line.trim() === '' ? Infinity : line.search(/\S/));

/**
 * Whether a line seems to belong to a callback. Events give the line on which a callback is handed
 * over but not where it ends, so this goes by indentation.
 * @type {(thing: Thing, line: number, source: string[]) => boolean}
 */
function encloses(thing, line, source) {
  if (thing.line > line || thing.line > source.length) return false;
  const least = indentOf(source[thing.line - 1]) + (thing.kind === 'await' ? 0 : 1);
  return source.slice(thing.line, line).every((text) => indentOf(text) >= least);
}

/** @type {(thing: Thing, interruption?: string) => Link} */
function neverRan(thing, interruption) {
  const name = capital(nameOfThing(thing));
  if (waitsForPromise(thing) && !thing.queued && !interruption) {
    const text =
      `${name} waits for a promise that is never settled. A promise does not keep the loop ` +
      'alive, so the process ends without it.';
    return { rule: 'Nothing waits for a promise', text };
  }
  if (thing.dropped?.call && !waitsForPromise(thing)) {
    const text =
      `${name} is cleared${at(thing.dropped)} before its turn, by ` +
      `${nameOf(thing.dropped.call)}.`;
    return { rule: 'Cleared', text };
  }
  if (thing.isUnreferenced && !interruption) {
    const text =
      `${name} is unref'd, so it does not keep the loop alive. Nothing else does so for long ` +
      'enough, and the process ends first.';
    return { rule: 'Unreferenced', text };
  }
  const text = `${name} was still waiting when ${interruption ?? 'the process ended'}.`;
  return { rule: 'The process ends first', text };
}

/**
 * Why a line did not run, if it is in a callback that did not.
 * @type {(run: Run, site: {file: string, line: number}, source: string[], ending: string) =>
 *   Link[]}
 */
function explainAbsence(run, { file, line }, source, ending) {
  const around = run.callbacks.filter(
    (thing) => thing.file === file && !thing.lastCall && encloses(thing, line, source),
  );
  const interruption = STOPS[ending] ?? run.endedEarly;
  return around.length > 0 && run.exit ? [neverRan(around.at(-1), interruption)] : [];
}

module.exports = { explainAbsence };
