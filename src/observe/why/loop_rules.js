// The rules between two callbacks from the loop: phases, timers and the pool. loop/loop.c and
// builtins/timers/ are what they describe.
//
// A link that holds only because of how long something took says so, in `restsOnTiming`. Where
// there are two ways to argue, one that needs no such link is preferred.
'use strict';

const { capital, counted, nameOf, nameOfThing } = require('./names.js');
const { parentOf } = require('./run.js');

/** @typedef {import('./run.js').Call} Call */
/** @typedef {import('./reasons.js').Link} Link */
/** @typedef {import('./queue_rules.js').Rule} Rule */

const RING = ['timers', 'pending', 'idle', 'prepare', 'poll', 'check', 'close'];
const MAIN_PHASES = ['timers', 'poll', 'check', 'close'];

/** @param {Call} call */
const isMain = ({ thing }) => thing.kind === 'main script' || thing.kind === 'top level';
/** @param {Call} call */
const isTimer = (call) => call.queue === 'timers';
/** @param {Call} call */
const dependsOnTime = (call) => isTimer(call) || call.phase === 'poll';
/** @param {Call} call */
const dueAt = (call) => `${Math.round(call.deadline)} ms`;
/** @param {Link[]} links */
const isFirm = (links) => !links.some((link) => link.restsOnTiming);

/** @type {(rule: string, text: string) => Link} */
const timing = (rule, text) => ({ rule, text, restsOnTiming: true });

/** @type {Rule} */
function twoTimers(reasoner, first, second) {
  const [one, other] = [capital(nameOf(first)), nameOf(second)];
  const wasSetFirst = first.ready.index < second.ready.index;
  if (wasSetFirst && first.delay === second.delay) {
    const floor = first.delay === 1 ? ' (a delay of 0 counts as 1 ms)' : '';
    const text =
      `Timers of one duration${floor} wait in one list, ` +
      `and fire in the order that they were set.`;
    return [...reasoner.readyBefore(first, second), { rule: 'One list of timers', text }];
  }
  if (first.deadline > second.deadline) {
    const text =
      `${one} was due at ${dueAt(first)}, after ${other} at ${dueAt(second)}. But the loop came ` +
      `late, and timers of one duration share a list: once the ${first.delay} ms list has ` +
      'its turn, all that are due in it run before the next list.';
    return [timing('Overdue timers', text)];
  }
  if (wasSetFirst && first.delay < second.delay) {
    const text =
      `${one} is set first and is shorter than ${other}, ` +
      `${first.delay} ms against ${second.delay} ms, so it is due first.`;
    const isPlain = parentOf(first) === parentOf(second);
    return [
      ...(isPlain ? [] : reasoner.readyBefore(first, second)),
      { rule: 'Earliest deadline', text },
    ];
  }
  const tie =
    first.deadline === second.deadline
      ? 'at the same time, but behind it'
      : `only at ${dueAt(second)}`;
  const text =
    `A timer counts from the moment that it is set. ${one} was due at ${dueAt(first)}, and ` +
    `${other} ${tie}.`;
  return [timing('Earliest deadline', text)];
}

/** @param {Call} call */
function tripsOf({ trips }) {
  const kinds = trips.length <= 4 ? ` (${trips.map(({ kind }) => kind).join(', ')})` : '';
  return `${counted(trips.length, 'trip')} to the thread pool${kinds}`;
}

/** @type {Rule} */
function twoResults(reasoner, first, second) {
  if (first.thing === second.thing) {
    const text =
      `Both are runs of ${nameOfThing(first.thing)}, ` +
      'which is given its input in the order that it arrives.';
    return [{ rule: 'One stream', text }];
  }
  const [one, other] = [nameOf(first), nameOf(second)];
  if (second.trips.length === 0 && second.iteration > first.iteration) {
    const text =
      `${capital(other)} runs only when the other end has done its part, and poll found that in ` +
      `iteration ${second.iteration}. ${capital(one)} had run in iteration ${first.iteration}.`;
    return [timing('Waiting for the other end', text)];
  }
  const workers = second.trips[0]?.busyWorkers;
  if (workers && first.trips.length > 0 && first.ready.index < second.ready.index) {
    const text =
      `The pool has ${counted(workers, 'worker')}, and none was free for the job of ${other}. It ` +
      `could not start until an earlier job had ended, such as that of ${one}.`;
    return [
      { rule: 'The pool is full', text, restsOnTiming: workers > 1 || first.trips.length > 1 },
    ];
  }
  if (first.trips.length > 0 && first.trips.length < second.trips.length) {
    const text = `${capital(one)} needs ${tripsOf(first)}, and ${other} needs ${tripsOf(second)}.`;
    return [timing('Fewer trips', text)];
  }
  const text =
    'Poll calls back in the order that work finishes, not the order that it was started. ' +
    `What ${one} waited for was done before what ${other} waited for.`;
  return [timing('First to finish', text)];
}

/** @type {Rule} */
function samePhase(reasoner, first, second) {
  if (first.phase === 'poll') return twoResults(reasoner, first, second);
  const both = `${capital(nameOf(first))} and ${nameOf(second)}`;
  const parent = parentOf(second);
  if (
    second.queue === 'immediates' &&
    parent?.phase === 'check' &&
    parent.iteration === first.iteration
  ) {
    const text =
      `The check phase runs only the immediates that were waiting when it began, as ` +
      `${nameOf(first)} was. ${capital(nameOf(second))} is queued during that phase, so it ` +
      'waits for the next iteration.';
    return [{ rule: 'The next iteration', text }];
  }
  if (first.ready.index < second.ready.index) {
    const order = 'in the order that they were scheduled';
    const text = `${both} both run in the ${first.phase} phase, ${order}.`;
    return [...reasoner.readyBefore(first, second), { rule: 'First in, first out', text }];
  }
  const text = `${both} both run in the ${first.phase} phase, which takes the newest first.`;
  return [...reasoner.readyBefore(second, first), { rule: 'Last in, first out', text }];
}

/**
 * The loop came to the phase of `second` in time, but it was not ready.
 * @type {Rule}
 */
function passedOver({ run }, first, second) {
  const [one, other] = [nameOf(first), capital(nameOf(second))];
  const meanwhile = `The loop does not wait for it, and ran ${one} in the ${first.phase} phase.`;
  if (isTimer(second)) {
    const text =
      `${other} was due only at ${dueAt(second)}, and the loop passed the timers phase before ` +
      `that. ${meanwhile}`;
    return [timing('Not yet due', text)];
  }
  if (run.visits('poll', second.ready.index, first.start) < second.trips.length) {
    const text =
      `${other} needs ${tripsOf(second)}, and each comes back in the poll phase of a later ` +
      `iteration than the last. ${meanwhile}`;
    return [{ rule: 'A trip takes an iteration', text, restsOnTiming: dependsOnTime(first) }];
  }
  const work = second.trips.length > 0 ? 'the thread pool' : 'the system';
  const text = `${other} was still waiting for ${work} when poll looked. ${meanwhile}`;
  return [timing('Not yet finished', text)];
}

/**
 * One turn of the ring from the phase after `from`, less those that scripts rarely meet.
 * @type {(from: string, named: string[]) => string}
 */
function ringAfter(from, named) {
  const start = RING.indexOf(from) + 1;
  return [...RING.slice(start), ...RING.slice(0, start)]
    .filter((phase) => MAIN_PHASES.includes(phase) || named.includes(phase))
    .join(' → ');
}

/** @type {Rule} */
function phaseOrder(reasoner, first, second) {
  const later = first.ready.index > second.ready.index ? first : second;
  const source = parentOf(later)?.turn;
  const from = source?.phase ?? 'none';
  const start =
    from === 'none'
      ? 'The loop goes round its phases'
      : `${capital(nameOf(source))} runs in the ${from} phase, ` +
        `and from there the loop goes on`;
  const ready = isTimer(first)
    ? ', where it was already due,'
    : first.phase === 'poll'
      ? ', where its work was already done,'
      : ',';
  const again = from === second.phase ? ' of the next iteration' : '';
  const text =
    `${start}: ${ringAfter(from, [first.phase, second.phase])}. ${capital(nameOf(first))} runs ` +
    `in ${first.phase}${ready} and ${nameOf(second)} has to wait for ${second.phase}${again}.`;
  const isSecondOlder = later === first && source && source !== parentOf(second)?.turn;
  const earlier = isSecondOlder ? reasoner.before(source, second) : [];
  return [
    ...earlier,
    { rule: 'The order of the phases', text, restsOnTiming: dependsOnTime(first) },
  ];
}

/**
 * Both were waiting when `first` started.
 * @type {Rule}
 */
function bothWaiting(reasoner, first, second) {
  if (isTimer(first) && isTimer(second)) return twoTimers(reasoner, first, second);
  if (first.phase === second.phase) return samePhase(reasoner, first, second);
  const hadChance = reasoner.run.visits(second.phase, second.ready.index, first.start) > 0;
  return (hadChance && dependsOnTime(second) ? passedOver : phaseOrder)(reasoner, first, second);
}

/**
 * `second` was scheduled only after `first` had started.
 * @type {Rule}
 */
function scheduledLater(reasoner, first, second) {
  const line = reasoner.descent(second, (call) => call.turn.start > first.start);
  if (parentOf(line[0])?.turn === first) {
    return reasoner.waitsFor(reasoner.descent(second, (call) => call.start > first.start));
  }
  // What has no parent was set up by the loop itself, as a connection's reader is.
  if (line.length === 1) return bothWaiting(reasoner, first, second);
  const links = [...reasoner.before(first, line[0]), ...reasoner.waitsFor(line.slice(1))];
  if (isFirm(links) || !isTimer(first) || !isTimer(second)) return links;
  return twoTimers(reasoner, first, second);
}

/** @type {(call: Call) => Link[]} */
function unreferenced(call) {
  if (!call.thing.isUnreferenced) return [];
  const text =
    `${capital(nameOf(call))} is unref'd. That does not cancel it: it only no longer keeps the ` +
    'loop alive, and here something else does.';
  return [{ rule: 'Unreferenced', text }];
}

/** @type {Rule} */
function betweenTurns(reasoner, first, second) {
  if (isMain(first) && first.phase === 'none' && second.phase !== 'none') {
    const text =
      `The loop starts only after ${nameOf(first)}, ` +
      `and ${nameOf(second)} runs in its ${second.phase} phase.`;
    return [{ rule: 'The script comes first', text }];
  }
  if (second.phase === 'none') {
    const when =
      second.thing.kind === 'exit'
        ? 'as the process ends'
        : 'when nothing keeps the loop alive any more';
    const text = `${capital(nameOf(second))} runs only ${when}, so after ${nameOf(first)}.`;
    return [{ rule: 'The end of the loop', text }];
  }
  const rule = second.ready.index > first.start ? scheduledLater : bothWaiting;
  return [...rule(reasoner, first, second), ...unreferenced(first)];
}

module.exports = { betweenTurns };
