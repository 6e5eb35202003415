// The rules of one turn: a callback from the loop, and the ticks and microtasks that follow it.
// engine/jobs.c is what they describe.
'use strict';

const { at, capital, chainOf, counted, nameOf } = require('./names.js');
const { isJob, parentOf } = require('./run.js');

/** @typedef {import('./run.js').Call} Call */
/** @typedef {import('./reasons.js').Link} Link */
/** @typedef {InstanceType<typeof import('./reasons.js').Reasoner>} Reasoner */
/** @typedef {(reasoner: Reasoner, first: Call, second: Call) => Link[]} Rule */

/** @param {Call} job */
const nounOf = (job) => (job.queue === 'ticks' ? 'tick' : 'microtask');

/**
 * The turns in a chain of microtasks that are nowhere to be seen in the source.
 * @type {(line: Call[]) => Link[]}
 */
function extraTurns(line) {
  const follower = line.find(({ thing }) => thing.kind === 'resolve thenable');
  if (!follower) return [];
  const text =
    `A promise is resolved with another promise${at(follower.thing)}, as happens when an async ` +
    'function, a .then() or a .finally() hands one on. That takes one microtask to call its ' +
    '.then(), and one more to pass on the value.';
  return [{ rule: 'Two extra turns', text }];
}

/** @type {Rule} */
function firstInFirstOut(reasoner, first, second) {
  const text =
    `${capital(nameOf(first))} and ${nameOf(second)} are both ${nounOf(first)}s, and those run ` +
    'in the order that they were queued.';
  return [...reasoner.readyBefore(first, second), { rule: 'First in, first out', text }];
}

/**
 * Each job goes to the back of its queue, so chains of them advance in step, one link at a time.
 * @type {Rule}
 */
function takingTurns(reasoner, first, second) {
  const [one, other] = [first, second].map((job) =>
    reasoner.descent(job, (call) => call.round === job.round && isJob(call)),
  );
  const cost = first.queue === 'ticks' ? 'process.nextTick' : '.then() and each await';
  const rule = `Each ${cost} goes to the back of the queue, so chains advance one turn at a time.`;
  if (one.length < other.length) {
    const text =
      `${rule} ${capital(nameOf(first))} needs ${counted(one.length, 'turn')}` +
      `${one.length > 1 ? `: ${chainOf(one)}` : ''}. ${capital(nameOf(second))} needs ` +
      `${other.length}: ${chainOf(other)}.`;
    return [...extraTurns(other), { rule: 'Fewer turns', text }];
  }
  const parting = one.findIndex((job, i) => job !== other[i]);
  const text =
    `${rule} Both need ${one.length} turns, so the chain that was ahead stays ahead: ` +
    `${chainOf(one)}, against ${chainOf(other)}.`;
  const start = reasoner.readyBefore(one[parting], other[parting]);
  return [...start, ...extraTurns(other), { rule: 'Taking turns', text }];
}

/** @type {(first: Call, second: Call) => Link} */
function oneQueueAtATime(first, second) {
  if (first.queue === 'ticks') {
    const added = first.depth > 1 ? ', even of the ticks that ticks add,' : '';
    const text =
      `${capital(nameOf(first))} is a tick, and ${nameOf(second)} is a microtask. The tick queue ` +
      `is emptied${added} before the microtasks get their turn, whichever was queued first.`;
    return { rule: 'Ticks before microtasks', text };
  }
  const parent = parentOf(second);
  const isModule = parent?.thing.kind === 'top level';
  const source = isModule
    ? "an ES module's top level, which is itself"
    : `${nameOf(parent ?? first)}, which is`;
  const text =
    `${capital(nameOf(second))} is a tick, but it is queued by ${source} a microtask. Once that ` +
    `queue is running it is emptied before the ticks are looked at again, and ${nameOf(first)} ` +
    'is in it.';
  return { rule: 'Microtasks finish first', text };
}

/**
 * `second` is a tick or a microtask, and is not descended from `first`.
 * @type {Rule}
 */
function withinTurn(reasoner, first, second) {
  if (!isJob(first)) {
    const text =
      `${capital(nameOf(second))} was queued earlier, but the queues were not drained until ` +
      `${nameOf(first)} had run. They wait when a callback throws, and when one read from a ` +
      'socket holds several events.';
    return [{ rule: 'A late drain', text }];
  }
  if (first.round === second.round) {
    const areChains = second.depth > 1 && first.depth <= second.depth;
    return (areChains ? takingTurns : firstInFirstOut)(reasoner, first, second);
  }
  const line = reasoner.descent(second, (call) => call.round > first.round);
  return [
    oneQueueAtATime(first, line[0]),
    ...(line.length > 1 ? reasoner.waitsFor(line.slice(1)) : []),
  ];
}

module.exports = { extraTurns, withinTurn };
