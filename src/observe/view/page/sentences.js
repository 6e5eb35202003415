// One plain sentence for each step.
'use strict';

const { duration } = require('./dom.js');
const { placeOf } = require('./fold.js');
const { isJob } = require('./model.js');

/** @typedef {import('./model.js').Step} Step */
/** @typedef {import('./model.js').Thing} Thing */
/** @typedef {InstanceType<typeof import('./model.js').Model>} Model */

/** @type {Record<string, [busy: string, empty: string]>} */
const PHASES = {
  timers: ['runs the timers that are due', 'no timer is due'],
  pending: ['reports operations that needed no waiting', 'nothing is pending'],
  idle: ['runs its hooks, as it does in every iteration', 'no script has a hook here'],
  prepare: ['runs its hooks, just before the loop may sleep', 'no script has a hook here'],
  check: ['runs the immediates, right after poll', 'no immediate is waiting'],
  close: ['runs the last callback of each closed handle', 'no close callback is waiting'],
};

const REACTIONS = ['then', 'catch', 'finally'];

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} noun */
const withArticle = (noun) =>
  `${/^([aeio]|unl|ut|fs|ls|http|rm|mk)/.test(noun) ? 'an' : 'a'} ${noun}`;

/** @type {(site: {file?: string, line?: number}, model: Model) => string} */
const lineOf = ({ file, line }, { mainFile }) =>
  `line ${line}${file === mainFile ? '' : ` of ${file.split('/').at(-1)}`}`;

/** @type {(thing: Thing, model: Model) => string} */
function callback(thing, model) {
  const { kind, line, via, queue } = thing;
  if (kind === 'main script') return 'the main script';
  if (kind.endsWith('top level')) return `the ${kind} of a module`;
  const name = REACTIONS.includes(kind) ? `.${kind}()` : kind;
  if (model.isFolded && thing.package) {
    const own = placeOf(model, thing);
    const what = kind === 'await' ? 'the code after an await in' : `the ${name} callback of`;
    return `${what} ${thing.package}${own.file ? ` (for ${lineOf(own, model)})` : ''}`;
  }
  // What a module schedules for its own ends is not written on the line that called it.
  if (via && via !== 'timers' && (queue || kind === 'await' || REACTIONS.includes(kind))) {
    return kind === 'await' ? `the code after an await in ${via}` : `a ${name} callback of ${via}`;
  }
  if (kind === 'await')
    return `the code after the await${line ? ` on ${lineOf(thing, model)}` : ''}`;
  return `the ${name} callback${line ? ` from ${lineOf(thing, model)}` : ''}`;
}

/** @type {(step: Step) => string} */
function phase({ phase: name, iteration, isBusy }) {
  const [busy, empty] = PHASES[name] ?? PHASES.check;
  const start = name === 'timers' ? `iteration ${iteration} begins: ` : '';
  return (
    start + (isBusy ? `the ${name} phase ${busy}` : `the ${name} phase passes, since ${empty}`)
  );
}

/** @type {(step: Step, model: Model, index: number) => string} */
function waiting({ event: { reason, timeout } }, model, index) {
  if (timeout > 0) return `poll may sleep for ${timeout} ms, until the nearest timer is due`;
  if (timeout < 0) return 'poll may sleep until something happens, since no timer is set';
  const immediate = model.contents('immediates', index).length > 0;
  /** @type {Record<string, string>} */
  const reasons = {
    'not-alive': 'nothing keeps the loop alive',
    pending: 'a callback is pending',
    closing: 'a handle is closing',
    timer: 'a timer is due',
    idle: immediate ? 'an immediate is waiting' : 'an idle hook is active',
  };
  return `poll looks for finished I/O but does not sleep, because ${reasons[reason]}`;
}

/** @type {(step: Step, model: Model) => string} */
function created({ thing }, model) {
  if (thing.kind === 'await') {
    const who = thing.via ? `a function of ${thing.via}` : 'the function';
    return `${who} stops at await until its promise is settled`;
  }
  if (thing.repeats) return `${callback(thing, model)} is set up, to run whenever it is needed`;
  const isReaction = REACTIONS.includes(thing.kind);
  const awaited = isReaction ? 'its promise to be settled' : 'its turn';
  return `${callback(thing, model)} waits for ${awaited}`;
}

/**
 * A queue that is being run is emptied before the other has its turn.
 * @type {(queue: string, runningQueue?: string) => string}
 */
function joined(queue, runningQueue) {
  if (queue === 'immediates') return 'the immediates, to run in the next check phase';
  if (queue === 'microtasks') {
    const order = runningQueue === 'microtasks' ? 'before any tick' : 'after the ticks';
    return `the microtask queue, to run ${order} and before the loop moves on`;
  }
  if (runningQueue === 'microtasks') return 'the tick queue, to run when no microtask is left';
  if (runningQueue === 'ticks') return 'the end of the tick queue, to run before any microtask';
  return 'the tick queue, to run before the microtasks and before the loop moves on';
}

/** @type {(step: Step, model: Model) => string} */
function queued({ thing, event, running }, model) {
  if (event.queue === 'timers') {
    const again = event.isNew ? '' : ' again';
    return `${callback(thing, model)} joins the timers${again}, due in ${event.delay} ms`;
  }
  const hasPromise = thing.kind === 'await' || REACTIONS.includes(thing.kind);
  const settled = !event.isNew && hasPromise ? 'its promise is settled, so ' : '';
  return `${settled}${callback(thing, model)} joins ${joined(event.queue, running?.queue)}`;
}

/** @type {(step: Step, model: Model) => string} */
function started({ thing, phase: name }, model) {
  if (thing.kind === 'main script') return 'the main script runs to its end before the loop starts';
  if (thing.queue === 'ticks') return `${callback(thing, model)} runs from the tick queue`;
  if (thing.queue === 'microtasks')
    return `${callback(thing, model)} runs from the microtask queue`;
  if (name === 'none') return `with the loop at an end, the ${thing.kind} listeners run`;
  return `${callback(thing, model)} runs in the ${name} phase`;
}

/** @type {(step: Step, model: Model, index: number) => string} */
function finished({ thing, event }, model, index) {
  if (event.threw) return `${callback(thing, model)} throws an exception that it does not catch`;
  const returns = `${callback(thing, model)} ${thing.kind === 'main script' ? 'ends' : 'returns'}`;
  if (isJob(thing)) return returns;
  const queue = ['ticks', 'microtasks'].find((name) => model.contents(name, index).length > 0);
  if (!queue) return `${returns}, and leaves no tick or microtask`;
  // One packet can hold the head of a request, its body and its end, each with a callback.
  const next = model.steps.find((step, i) => i > index && step.event.event === 'callback-started');
  if (!next) return returns;
  if (isJob(next.thing)) return `${returns}, so the ${queue} run now`;
  return `${returns}, but the ${queue} wait, since the same input has more callbacks to run`;
}

/** @type {(step: Step) => string} */
function output({ event: { text, stack, descriptor }, running }) {
  if (descriptor === 2 && !stack && !running) return 'the error that nothing caught is reported';
  const [first] = text.trim().split('\n', 1);
  if (first === '') return 'the script prints only white space';
  return `the script prints “${first.length > 60 ? `${first.slice(0, 60)}…` : first}”`;
}

/** @type {(step: Step, model: Model) => string} */
function exit({ event }, model) {
  /** @type {{count: number, file: string, line: number}[]} */
  const awaits = event.abandoned;
  const exits = `the process exits with code ${event.code}`;
  if (awaits.length === 0) return exits;
  const total = awaits.reduce((sum, { count }) => sum + count, 0);
  const which = total === 1 ? 'the await' : `${total} awaits, such as the one`;
  return `${exits}, abandoning ${which} on ${lineOf(awaits[0], model)}`;
}

/** @type {Record<string, (step: Step, model: Model, index: number) => string>} */
const SENTENCES = {
  phase,
  'poll-waiting': waiting,
  'poll-woke': ({ slept, event: { results } }) =>
    `poll wakes after ${duration(slept)}, ` +
    (results > 0 ? `with ${counted(results, 'result')}` : 'because a timer is due'),
  'callback-created': created,
  'callback-queued': queued,
  'callback-started': started,
  'callback-finished': finished,
  'callback-holds': ({ thing, event }, model) =>
    `${callback(thing, model)} ${event.holds ? 'once more' : 'no longer'} keeps the loop alive`,
  'callback-dropped': ({ thing }, model) => `${callback(thing, model)} is cleared and will not run`,
  'job-queued': ({ thing }) =>
    `${withArticle(thing.kind)} job goes to the thread pool, where it may block`,
  'job-finished': ({ thing }) =>
    `poll collects the ${thing.kind} job, which took ${duration(thing.finished - thing.started)}`,
  'job-cancelled': ({ thing }) => `the ${thing.kind} job was cancelled before a worker took it`,
  'handle-opened': ({ thing }) => `${withArticle(thing.kind)} handle is opened`,
  'handle-accepts': () => 'a client has connected, and the server accepts it',
  'handle-closing': ({ thing }) =>
    `the ${thing.kind} handle is closed, and waits for the close phase`,
  'handle-closed': ({ thing, phase: name }) =>
    name === 'close'
      ? `the close phase finishes with the ${thing.kind} handle`
      : `the ${thing.kind} handle is no longer needed, and is let go at once`,
  'loop-ended': () => 'nothing keeps the loop alive any more, so it ends',
  note: ({ event }) => event.text,
  output,
  exit,
};

/** @type {(model: Model, index: number) => string} */
function sentenceFor(model, index) {
  const step = model.steps[index];
  const text = SENTENCES[step.event.event](step, model, index);
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

module.exports = { sentenceFor };
