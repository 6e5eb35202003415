// What the reasons call things. Every name carries the line that it comes from.
'use strict';

/** @typedef {import('./run.js').Call} Call */
/** @typedef {import('./run.js').Thing} Thing */

const LONGEST_QUOTATION = 50;
const MOST_IN_CHAIN = 6;
const REACTIONS = ['then', 'catch', 'finally'];

/** @type {Record<string, string>} */
const UNPLACED = {
  'main script': 'the main script',
  'top level': "the module's top level",
  'end of top level': "the end of the module's top level",
  beforeExit: "the 'beforeExit' listener",
  exit: "the 'exit' listener",
};

const script = { file: '', prefix: '' };

/** @type {Map<string, Set<Call>>} the calls that the current explanation has named, by name */
const named = new Map();

/**
 * Has something shorter than its path stand before the numbers of the script's lines.
 * @type {(file: string, prefix: string) => void}
 */
function nameScript(file, prefix) {
  Object.assign(script, { file, prefix });
}

/** @param {{file?: string, line?: number}} site */
const lineOf = ({ file, line }) => `${file === script.file ? script.prefix : `${file}:`}${line}`;

/**
 * " (script.js:3)". What a package made is placed at the line of the user's that it acted for.
 * @param {{file?: string, line?: number, ownFile?: string, ownLine?: number}} site
 */
function at(site) {
  const own = site.ownFile ? { file: site.ownFile, line: site.ownLine } : site;
  return own.file ? ` (${lineOf(own)})` : '';
}

/** @param {Thing} thing */
const waitsForPromise = ({ kind }) => kind === 'await' || REACTIONS.includes(kind);

/**
 * The second of the two microtasks in which one promise follows another.
 * @param {Thing & {cause?: number}} thing
 * @param {Call} [maker]
 */
const passesOn = (thing, maker) =>
  thing.kind === 'then' && maker?.thing.kind === 'resolve thenable';

/**
 * Such as "setTimeout" or ".then()".
 * @param {Thing} thing
 */
function kindOf({ kind }) {
  if (kind === 'resolve thenable') return 'extra turn';
  return REACTIONS.includes(kind) ? `.${kind}()` : kind;
}

/** @param {number} number */
function ordinal(number) {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ['st', 'nd', 'rd'][(number % 10) - 1]) || 'th'}`;
}

/**
 * @param {Thing} thing
 * @param {string} [the] may say which, as "the 2nd" does
 */
function nameOfThing(thing, the = 'the') {
  const { kind, via, queued } = thing;
  if (kind === 'top level' && thing.file) return `the top level of ${the} import()${at(thing)}`;
  if (kind in UNPLACED) return UNPLACED[kind];
  // What a module queues for its own ends is not written on the line that called it.
  const isModules = via && via !== 'timers' && (queued || waitsForPromise(thing));
  const owner = thing.package ?? (isModules ? via : undefined);
  const inside = owner ? ` inside ${owner}` : '';
  if (kind === 'await') return `the code after ${the} await${inside}${at(thing)}`;
  if (kind === 'resolve thenable') return `${the} step that follows a promise${inside}${at(thing)}`;
  return `${the} ${kindOf(thing)} callback${inside}${at(thing)}`;
}

/**
 * One line may make many callbacks, and one callback may run many times. The name says which only
 * if another like it has been named.
 * @param {Call} call
 */
function nameOf(call) {
  const { thing } = call;
  const plain = nameOfThing(thing);
  if (!named.has(plain)) named.set(plain, new Set());
  const others = [...named.get(plain).add(call)].filter((it) => it !== call);
  const hasNamesake = others.some((it) => it.thing !== thing);
  const name = hasNamesake ? nameOfThing(thing, `the ${ordinal(thing.number)}`) : plain;
  const runsAgain = others.some((it) => it.thing === thing);
  return runsAgain ? `the ${ordinal(call.number)} run of ${name}` : name;
}

/**
 * Has an explanation written twice, since only the first draft shows which names are alike.
 * @template T
 * @param {() => T} write
 */
function withDistinctNames(write) {
  named.clear();
  write();
  const explanation = write();
  named.clear();
  return explanation;
}

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * A script's text is no command to the terminal.
 * @param {string} text
 */
const printable = (text) => text.replace(/[\x00-\x08\x0a-\x1f\x7f-\x9f]/g, '?');

/** @param {string} text */
function quote(text) {
  const letters = Array.from(printable(text.slice(0, 2 * LONGEST_QUOTATION + 2)));
  const rest = letters.length > LONGEST_QUOTATION ? '…' : '';
  return `"${letters.slice(0, LONGEST_QUOTATION).join('')}${rest}"`;
}

/**
 * "await (line 2) → .then() (line 5) × 3": callbacks of which each makes the next ready.
 * @param {Call[]} calls
 */
function chainOf(calls) {
  /** @type {{text: string, count: number}[]} */
  const links = [];
  calls.forEach(({ thing }, i) => {
    const text = `${passesOn(thing, calls[i - 1]) ? 'extra turn' : kindOf(thing)}${at(thing)}`;
    if (links.at(-1)?.text === text) links.at(-1).count++;
    else links.push({ text, count: 1 });
  });
  const texts = links.map(({ text, count }) => (count > 1 ? `${text} × ${count}` : text));
  if (texts.length > MOST_IN_CHAIN) texts.splice(3, texts.length - 5, '…');
  return texts.join(' → ');
}

module.exports = {
  at,
  capital,
  chainOf,
  counted,
  lineOf,
  nameOf,
  nameOfThing,
  nameScript,
  printable,
  quote,
  waitsForPromise,
  withDistinctNames,
};
