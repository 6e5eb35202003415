// Why one thing ran before another in one run: a chain of rules, the root cause first.
//
// The question is narrowed step by step. Two moments are in one callback, or in two. Two callbacks
// are in one turn (a callback from the loop, with its ticks and microtasks: queue_rules.js), or in
// two, and then the loop decided (loop_rules.js). A rule such as "first in, first out" raises the
// same question about who was queued first, and so the chain grows backwards.
//
// Every link is true of this run. Whether every run agrees, only a search can say.
'use strict';

const { betweenTurns } = require('./loop_rules.js');
const { at, capital, chainOf, nameOf, nameOfThing, waitsForPromise } = require('./names.js');
const { extraTurns, withinTurn } = require('./queue_rules.js');
const { isJob, parentOf } = require('./run.js');

/** @typedef {import('./run.js').Call} Call */
/** @typedef {import('./run.js').Point & {label: string}} Moment */
/** @typedef {InstanceType<typeof import('./run.js').Run>} Run */
/** @typedef {{rule?: string, text: string, restsOnTiming?: boolean}} Link no rule: a preface */

// Two chains that leapfrog for a thousand rounds teach nothing after the first few.
const DEEPEST_QUESTION = 5;

class Reasoner {
  #depth = 0;

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
  }

  /**
   * Why `first` ran before `second`. Both are outermost calls.
   * @type {(first: Call, second: Call) => Link[]}
   */
  before(first, second) {
    if (this.#depth === DEEPEST_QUESTION) {
      const text = `${capital(nameOf(first))} was already ahead of ${nameOf(second)}.`;
      return [{ rule: 'A head start', text }];
    }
    this.#depth++;
    const links = this.#compare(first, second);
    this.#depth--;
    return links;
  }

  /** @type {(first: Call, second: Call) => Link[]} */
  #compare(first, second) {
    const line = this.descent(second, (call) => call.start > first.start);
    if (parentOf(line[0]) === first) return this.#causedBy(first, line);
    if (first.turn === second.turn) return withinTurn(this, first, second);
    if (
      isJob(first) &&
      !isJob(second) &&
      second.phase !== 'none' &&
      parentOf(second)?.turn === first.turn
    ) {
      const text =
        `${capital(nameOf(second))} has to wait until the loop ` +
        `is in its ${second.phase} phase.`;
      return [drain(first), { rule: 'The loop comes after', text }];
    }

    const links =
      first.turn.start < second.turn.start ? betweenTurns(this, first.turn, second.turn) : [];
    if (isJob(first)) links.push(drain(first));
    if (isJob(second)) links.push(...this.waitsFor(this.descent(second, isJob)));
    return links;
  }

  /**
   * A call, and before it those of its ancestors that pass a test without a gap.
   * @type {(call: Call, passes: (ancestor: Call) => boolean) => Call[]}
   */
  descent(call, passes) {
    const line = [call];
    for (let next = parentOf(call); next && passes(next); next = parentOf(next)) line.push(next);
    return line.reverse();
  }

  /**
   * That the last of a line of calls could not be ready until the parent of the first had run.
   * @type {(line: Call[]) => Link[]}
   */
  waitsFor(line) {
    const parent = parentOf(line[0]);
    if (!parent) return [];
    const [name, source] = [capital(nameOf(line.at(-1))), nameOf(parent)];
    let text = `${name} is not scheduled until ${source} runs.`;
    if (line.length > 1) {
      text = `${name} comes at the end of a chain that ${source} starts: ${chainOf(line)}.`;
    } else if (waitsForPromise(line[0].thing)) {
      text = `${name} waits for a promise, and is not queued until ${source} runs.`;
    }
    return [{ rule: 'Cause before effect', text }];
  }

  /** @type {(first: Call, line: Call[]) => Link[]} */
  #causedBy(first, line) {
    const [next] = line;
    const name = capital(nameOf(first));
    let text = `${name} only schedules ${nameOf(next)}, and runs to its end before that can start.`;
    if (next.thing.kind === 'await' && next.ready.line === next.thing.line) {
      text =
        `An await${at(next.thing)} always pauses its function, even if the value is ready. The ` +
        `rest of the function becomes a microtask, and ${nameOf(first)} runs to its end first.`;
    } else if (waitsForPromise(next.thing)) {
      text =
        `A settled promise never calls back at once. ${name} only queues ${nameOf(next)} as a ` +
        'microtask, and runs to its end first.';
    }
    // One of a module's own ticks that leads to another is nothing to dwell on.
    const isEcho = line.length === 2 && nameOfThing(line[0].thing) === nameOfThing(line[1].thing);
    const rest =
      line.length > 1 && !isEcho ? [...this.waitsFor(line.slice(1)), ...extraTurns(line)] : [];
    return [{ rule: 'Run to completion', text }, ...rest];
  }

  /**
   * Why `first` became ready before `second` did.
   * @type {(first: Call, second: Call) => Link[]}
   */
  readyBefore(first, second) {
    const [one, other] = [parentOf(first), parentOf(second)];
    if (!one || !other) return [];
    if (one === other) {
      const parent = capital(nameOf(one));
      const text = `${parent} schedules ${nameOf(first)}, and then ${nameOf(second)}.`;
      return [{ rule: 'Program order', text }];
    }
    const text =
      `${capital(nameOf(first))} is scheduled by ${nameOf(one)}, and ${nameOf(second)} only ` +
      `later, by ${nameOf(other)}.`;
    const goesWithoutSaying = one.thing.kind === 'main script' || parentOf(other) === one;
    return [
      ...(goesWithoutSaying ? [] : this.before(one, other)),
      { rule: 'Cause before effect', text },
    ];
  }
}

/**
 * @param {Call} job
 * @returns {Link}
 */
function drain(job) {
  const text =
    `When ${nameOf(job.turn)} has ended, every tick and microtask runs before anything else can, ` +
    `even those that are queued meanwhile. One of them is ${nameOf(job)}.`;
  return { rule: 'The queues are drained', text };
}

/**
 * Why one moment of a run came before another.
 * @type {(run: Run, first: Moment, second: Moment) => Link[]}
 */
function explain(run, first, second) {
  const [one, other] = [first.call?.outermost, second.call?.outermost];
  if (!one || !other) {
    const text =
      `${one ? second.label : first.label} comes from the handling of a rejection that nothing ` +
      'caught. That happens when no tick or microtask is left that could still catch it, and ' +
      'before the loop goes on.';
    return [{ rule: 'Unhandled rejections', text }];
  }
  if (one !== other) {
    const places = [first, second].map(({ label, call }) => `${label} is in ${nameOf(call)}`);
    return [{ text: `${places.join(', and ')}.` }, ...new Reasoner(run).before(one, other)];
  }
  const text =
    `Both are in one run of ${nameOf(first.call === second.call ? first.call : one)}, which ` +
    `nothing can interrupt. It reaches ${first.label}${at(first)} before ` +
    `${second.label}${at(second)}.`;
  return [{ rule: 'Program order', text }, ...synchronousCalls(first, second)];
}

/**
 * What looks as if it would wait, and does not.
 * @type {(first: Moment & {calls?: number}, second: Moment & {calls?: number}) => Link[]}
 */
function synchronousCalls(first, second) {
  if (!(first.calls > 1 && first.calls > second.calls)) return [];
  const text =
    `${first.label} is in a function that is called there and then. That goes for the function ` +
    'given to new Promise, the listeners of emit(), and an async function up to its first await.';
  return [{ rule: 'A call does not wait', text }];
}

module.exports = { Reasoner, explain };
