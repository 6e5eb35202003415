// Turns the recorded events (docs/trace.md) into steps, in one pass.
//
// No step holds a copy of the queues. Each stay in a queue is a range of steps instead, so any step
// can be drawn without replaying those before it, forwards or backwards.
'use strict';

/**
 * A callback, a pool job or a handle.
 * @typedef {object} Thing
 * @property {'callback' | 'job' | 'handle'} type
 * @property {string} kind
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [via]
 * @property {string} [package] whose code made it
 * @property {string} [ownFile] the line of the user's that the package acted for
 * @property {number} [ownLine]
 * @property {Thing} [cause]
 * @property {number} madeAt the step
 * @property {boolean} [repeats]
 * @property {number[]} refChanges the steps at which it was unref'd, ref'd, unref'd, …
 * @property {string} [queue]
 * @property {number} [delay]
 * @property {Stay} [stay] the latest
 * @property {Thing} [outer] the callback inside which it ran
 * @property {number} [queued] for a job, four times
 * @property {number} [started]
 * @property {number} [finished]
 * @property {number} [collected]
 * @property {number} [worker]
 *
 * @typedef {{thing: Thing, from: number, to: number, deadline?: number}} Stay
 *
 * @typedef {object} Step
 * @property {any} event
 * @property {Thing} [thing]
 * @property {Thing} [running]
 * @property {string} phase
 * @property {number} iteration
 * @property {boolean} [isBusy] for a phase: whether a callback ran in it
 * @property {number} [slept]
 * @property {boolean} [isFolded] see fold.js
 *
 * @typedef {[name: string, file: string, line: number, package?: string]} Call
 *
 * @typedef {{step: number, text: string, isError: boolean}} Output
 */

const QUEUES = ['ticks', 'microtasks', 'timers', 'immediates', 'waiting', 'handles', 'closing'];

// Scripts meet these handles as timeouts, immediates and callbacks of rondo:loop.
const HIDDEN_HANDLES = ['timer', 'idle', 'prepare', 'check'];

/** @param {Thing} thing */
const isJob = (thing) => thing.queue === 'ticks' || thing.queue === 'microtasks';

/** @type {(thing: Thing, step: number) => boolean} */
const holdsAt = (thing, step) => thing.refChanges.findLastIndex((at) => at <= step) % 2 !== 0;

/** @param {Call} call */
const isOwnCall = (call) => call[3] === undefined;

class Model {
  /** @type {Step[]} */
  steps = [];
  /** @type {Record<string, Stay[]>} */
  queues = Object.fromEntries(QUEUES.map((name) => [name, Array.of()]));
  /** @type {Output[]} */
  outputs = [];
  /** @type {Thing[]} */
  jobs = [];
  workers = 0;
  /** @type {string | undefined} whose name goes without saying */
  mainFile;
  /** whether what packages do is kept out of view */
  isFolded = false;

  /** @type {Map<number, Thing>} */
  #things = new Map();
  /** @type {Thing[]} the callbacks that are running, the innermost last */
  #calls = [];
  /** @type {Step | undefined} */
  #phaseStep;
  /** @type {any} */
  #wait;

  /** @param {any[]} events */
  constructor(events) {
    for (const event of events) this.#read(event, this.#things.get(event.id));
    this.mainFile = events
      .find(({ stack }) => stack?.some(isOwnCall))
      ?.stack.findLast(isOwnCall)[1];
    this.queues.timers.sort((a, b) => a.deadline - b.deadline);
  }

  /** @type {(queue: string, step: number) => Stay[]} */
  contents(queue, step) {
    return this.queues[queue].filter(({ from, to }) => from <= step && step < to);
  }

  /** @type {(event: any, thing?: Thing) => Step} */
  #addStep(event, thing) {
    const { phase = 'none', iteration = 0 } = this.#phaseStep?.event ?? {};
    const step = { event, thing, running: this.#calls.at(-1), phase, iteration };
    this.steps.push(step);
    return step;
  }

  /**
   * Takes a thing out of its queue, and puts it in another if one is named.
   * @type {(thing: Thing, queue?: string, step?: number) => void}
   */
  #move(thing, queue, step = this.steps.length) {
    if (thing.stay) thing.stay.to = Math.min(thing.stay.to, step);
    if (queue in this.queues)
      this.queues[queue].push((thing.stay = { thing, from: step, to: Infinity }));
  }

  /** @type {(event: any, type: Thing['type']) => Thing} */
  #introduce(event, type) {
    const { id, kind, file, line, via, cause, repeats, ownFile, ownLine } = event;
    const madeAt = this.steps.length;
    const thing = {
      type,
      kind,
      file,
      line,
      via,
      package: event.package,
      ownFile,
      ownLine,
      repeats,
      madeAt,
      refChanges: Array.of(),
      cause: this.#things.get(cause),
    };
    this.#things.set(id, thing);
    return thing;
  }

  /** @type {(event: any, thing: Thing) => void} */
  #queue(event, thing) {
    // Handing over a callback and its joining a queue are one step, if nothing came between.
    const last = this.steps.at(-1);
    const isNew = last.thing === thing && last.event.event === 'callback-created';
    if (isNew) this.steps.pop();
    Object.assign(thing, { queue: event.queue, delay: event.delay });
    this.#move(thing, event.queue);
    thing.stay.deadline = event.deadline;
    this.#addStep({ ...event, isNew }, thing);
  }

  /** @type {(event: any, thing: Thing) => void} */
  #start(event, thing) {
    const last = this.steps.at(-1);
    if (last?.thing === thing && last.event.event === 'callback-created') this.steps.pop();
    if (thing.queue || !thing.repeats) this.#move(thing);
    if (this.#phaseStep) this.#phaseStep.isBusy = true;
    if (!this.#calls.includes(thing)) thing.outer = this.#calls.at(-1);
    this.#calls.push(thing);
    this.#addStep(event, thing);
  }

  /** @type {(event: any, thing: Thing) => void} */
  #finish(event, thing) {
    this.#calls.pop();
    if (event.threw || event.finding || !(isJob(thing) || thing.outer)) this.#addStep(event, thing);
  }

  /** @type {(event: any, thing?: Thing) => void} */
  #readJob(event, thing) {
    if (event.event === 'job-queued') {
      const job = Object.assign(this.#introduce(event, 'job'), { queued: event.time });
      this.jobs.push(job);
      this.workers = event.workers;
      this.#addStep(event, job);
    } else if (event.event === 'job-started') {
      Object.assign(thing, { started: event.at, worker: event.worker });
    } else {
      Object.assign(thing, { finished: event.at, collected: event.time });
      this.#addStep(event, thing);
    }
  }

  /** @type {(event: any, thing?: Thing) => void} */
  #readHandle(event, thing) {
    if (event.event === 'handle-opened') {
      if (HIDDEN_HANDLES.includes(event.kind)) return;
      const handle = this.#introduce(event, 'handle');
      this.#move(handle, 'handles');
      this.#addStep(event, handle);
    } else if (thing && event.event !== 'handle-holds') {
      if (event.event === 'handle-closing') this.#move(thing, 'closing');
      if (event.event === 'handle-closed') this.#move(thing);
      if (this.#phaseStep?.phase === 'close') this.#phaseStep.isBusy = true;
      this.#addStep(event, thing);
    }
  }

  /** @type {(event: any, thing?: Thing) => void} */
  #read(event, thing) {
    if (event.event.startsWith('job-')) return this.#readJob(event, thing);
    if (event.event.startsWith('handle-')) return this.#readHandle(event, thing);
    switch (event.event) {
      case 'callback-created':
        thing = this.#introduce(event, 'callback');
        this.#move(thing, 'waiting');
        return void this.#addStep(event, thing);
      case 'callback-queued':
        return this.#queue(event, thing);
      case 'callback-started':
        return this.#start(event, thing);
      case 'callback-finished':
        return this.#finish(event, thing);
      case 'callback-holds':
        if (holdsAt(thing, Infinity) === event.holds) return;
        thing.refChanges.push(this.steps.length);
        return void this.#addStep(event, thing);
      case 'callback-dropped': {
        if (thing.kind === 'await' && !thing.via) return; // it is shown as waiting for ever
        const wasCleared = thing.queue && thing.stay.to === Infinity;
        this.#move(thing);
        return void (wasCleared && this.#addStep(event, thing));
      }
      case 'phase':
        this.#phaseStep = { event, phase: event.phase, iteration: event.iteration };
        return void this.steps.push(this.#phaseStep);
      case 'poll-waiting':
        // Entering poll and deciding how long to sleep are one step.
        this.#wait = event;
        this.steps.pop();
        return void this.#addStep(event);
      case 'poll-woke':
        if (this.#wait.timeout !== 0) this.#addStep(event).slept = event.time - this.#wait.time;
        return;
      case 'loop-ended':
        this.#phaseStep = { ...this.#phaseStep, event: { iteration: this.#phaseStep.iteration } };
        return void this.#addStep(event);
      case 'output': {
        const text = event.cut ? `${event.text}… (${event.cut} more bytes)\n` : event.text;
        this.outputs.push({ step: this.steps.length, text, isError: event.descriptor === 2 });
        return void this.#addStep(event);
      }
      case 'note':
      case 'exit':
        return void this.#addStep(event);
    }
  }
}

/** @param {Thing} thing */
function nameOf({ kind, delay, type }) {
  if (type === 'job') return `pool job ${kind}`;
  return delay === undefined ? kind : `${kind} ${delay} ms`;
}

module.exports = { Model, holdsAt, isJob, isOwnCall, nameOf };
