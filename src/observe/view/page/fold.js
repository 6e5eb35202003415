// Keeps the user's own code in view, by folding away what packages in node_modules do.
'use strict';

const { isOwnCall } = require('./model.js');

/** @typedef {import('./model.js').Step} Step */
/** @typedef {import('./model.js').Thing} Thing */
/** @typedef {InstanceType<typeof import('./model.js').Model>} Model */

/**
 * A request is what the user of a web framework has come to watch, whoever made the server.
 * @param {Thing} [thing]
 */
const isPackages = (thing) => thing?.package !== undefined && thing.kind !== 'http request';

/** @type {(model: Model, thing: Thing) => boolean} */
const isHidden = (model, thing) => model.isFolded && isPackages(thing);

/**
 * The line to show for a thing: folded, that of the user's for which a package acted.
 * @type {(model: Model, thing: Thing) => {file?: string, line?: number}}
 */
const placeOf = (model, thing) =>
  model.isFolded && thing.package ? { file: thing.ownFile, line: thing.ownLine } : thing;

/** @param {Step} step */
const touchesPackage = ({ thing, event }) =>
  thing?.package || event.stack?.every(isOwnCall) === false;

/** @param {Step} step */
const mattersToUser = ({ event }) =>
  event.event === 'output' || event.finding || event.threw || event.stack?.some(isOwnCall);

/**
 * Marks the steps that are a package's own business. A run of a package's callback stays whole if
 * it calls the user's code or prints. An iteration in which only packages ran is folded with them.
 * @param {Step[]} steps
 */
function markFoldedSteps(steps) {
  /** @type {Map<Thing, Step>} */
  const starts = new Map();
  /** @type {Map<number, Step[]>} */
  const iterations = new Map();
  for (const step of steps) {
    if (step.event.event === 'callback-started') starts.set(step.thing, step);
    if (!mattersToUser(step)) step.isFolded = isPackages(step.thing);
    else if (step.running) starts.get(step.running).isFolded = false;
    if (!iterations.has(step.iteration)) iterations.set(step.iteration, []);
    if (step.phase !== 'none') iterations.get(step.iteration).push(step);
  }
  for (const some of iterations.values()) {
    const showsUser = some.some((step) => !step.isFolded && (step.thing || step.running));
    if (!showsUser && some.some((step) => step.isFolded))
      some.forEach((step) => (step.isFolded = true));
  }
}

/**
 * Replaces each run of items that belong to packages with the names of those, one for each item.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string | false | undefined} packageOf
 */
function foldRuns(items, packageOf) {
  /** @type {{item?: T, packages?: string[]}[]} */
  const rows = [];
  for (const item of items) {
    const name = packageOf(item);
    if (!name) rows.push({ item });
    else if (rows.at(-1)?.packages) rows.at(-1).packages.push(name);
    else rows.push({ packages: [name] });
  }
  return rows;
}

module.exports = { foldRuns, isHidden, markFoldedSteps, placeOf, touchesPackage };
