// One run of a script, read from its events (docs/trace.md): which callbacks ran, and for each,
// what had made it ready. The reasons are worked out from this, and from nothing else.
'use strict';

const { at } = require('./names.js');

/**
 * A callback or a pool job, as its first event gave it.
 * @typedef {object} Thing
 * @property {string} kind
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [via]
 * @property {string} [package]
 * @property {string} [ownFile]
 * @property {number} [ownLine]
 * @property {number} [number] a callback: its place, from 1, among those of its kind and line
 * @property {Point} ready where it last joined a queue, or else where it was made
 * @property {any} [queued] that event
 * @property {Call} [lastCall]
 * @property {boolean} [isUnreferenced]
 * @property {Point} [dropped]
 * @property {Thing} [previousTrip] a job: the one whose end started it
 * @property {number} [busyWorkers] a job: how many there are, if it found them all taken
 *
 * One running of a callback.
 * @typedef {object} Call
 * @property {Thing} thing
 * @property {number} number which run of its callback it is, from 1
 * @property {number} start the index of its event
 * @property {Point} ready
 * @property {string} [queue]
 * @property {number} [delay]
 * @property {number} [deadline]
 * @property {string} phase
 * @property {number} iteration
 * @property {Call} outermost itself, unless it was called from inside another
 * @property {Call} turn the callback from the loop that a tick or a microtask follows; else itself
 * @property {number} round counts the times that the one job queue took over from the other
 * @property {number} depth how many jobs of its round, each queued by the last, end with it
 * @property {Thing[]} trips the pool jobs that led to it
 *
 * @typedef {{index: number, call?: Call, file?: string, line?: number}} Point
 */

/** @param {Call} call */
const isJob = (call) => call.turn !== call;

/**
 * The callback that made this one ready.
 * @param {Call} call
 */
const parentOf = (call) => call.ready.call?.outermost;

class Run {
  /** @type {Thing[]} */
  callbacks = [];
  /** @type {{index: number, phase: string}[]} */
  phases = [];
  /** @type {any} the last event, if the record is whole */
  exit;

  /** @type {Map<number, Thing>} */
  #things = new Map();
  /** @type {Map<string, number>} how many callbacks each line has made, of each kind */
  #counts = new Map();
  /** @type {(Call | undefined)[]} what was running as each event came */
  #running = [];
  /** @type {Call[]} */
  #stack = [];
  /** @type {Call | undefined} the last outermost one */
  #previous;
  /** @type {Thing | undefined} the job that poll has just collected */
  #collected;
  /** @type {Call | undefined} what handles its exception counts as part of it */
  #thrower;
  #jobsInPool = 0;
  #place = { phase: 'none', iteration: 0 };

  /** @param {any[]} events */
  constructor(events) {
    events.forEach((event, index) => {
      this.#running.push(this.#stack[this.#stack.length - 1] ?? this.#thrower);
      this.#read(event, index, this.#things.get(event.id));
    });
  }

  /** What ended the process while the loop still had work, if anything did. */
  get endedEarly() {
    return /** @type {string | undefined} */ (this.exit?.finding);
  }

  /** Without a timer, the length of a delay decides nothing. */
  get hasTimers() {
    const isHousekeeping = (/** @type {Thing} */ timer) =>
      timer.via !== 'timers' && timer.isUnreferenced && !timer.lastCall;
    return this.callbacks.some((it) => it.queued?.queue === 'timers' && !isHousekeeping(it));
  }

  /** @param {number} index */
  callAt(index) {
    return this.#running[index];
  }

  /**
   * How often the loop entered a phase between two events.
   * @type {(phase: string, from: number, to: number) => number}
   */
  visits(phase, from, to) {
    return this.phases.filter((it) => it.phase === phase && from < it.index && it.index < to)
      .length;
  }

  /** @type {(event: any, index: number) => Point} */
  #pointOf(event, index) {
    const [, file, line] = event.stack?.find((/** @type {any[]} */ call) => !call[3]) ?? [];
    return { index, call: this.#running[index], file, line };
  }

  /** @type {(event: any, index: number) => Thing} */
  #introduce(event, index) {
    event.ready = this.#pointOf(event, index);
    this.#things.set(event.id, event);
    return event;
  }

  /** @type {(event: any, index: number) => void} */
  #addCallback(event, index) {
    const key = `${event.kind} ${at(event)} ${event.via ?? ''}`;
    event.number = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, event.number);
    this.callbacks.push(this.#introduce(event, index));
  }

  /** @type {(event: any, index: number) => void} */
  #addJob(event, index) {
    const job = this.#introduce(event, index);
    if (!job.ready.call) job.previousTrip = this.#collected;
    if (this.#jobsInPool++ >= event.workers) job.busyWorkers = event.workers;
    this.#collected = undefined;
  }

  /** @type {(thing: Thing, index: number) => void} */
  #start(thing, index) {
    const { queue, delay, deadline } = thing.queued ?? {};
    const { phase, iteration } = this.#place;
    const call = /** @type {Call} */ ({
      thing,
      number: (thing.lastCall?.number ?? 0) + 1,
      start: index,
      ready: thing.ready,
      trips: Array.of(),
    });
    Object.assign(call, { queue, delay, deadline, phase, iteration, turn: call, depth: 0 });
    call.outermost = this.#stack[0] ?? call;
    for (let job = this.#collected; job; job = job.previousTrip) call.trips.unshift(job);
    this.#collected = undefined;
    if (call.outermost === call) this.#follow(call);
    thing.lastCall = call;
    this.#stack.push(call);
  }

  /**
   * Places a call after the one before. The first module's top level is a microtask, but to its
   * author it is the main script, so it begins a turn. That of an import() has a line.
   * @param {Call} call
   */
  #follow(call) {
    const previous = this.#previous;
    this.#previous = call;
    call.round = (previous?.round ?? 0) + 1;
    if (call.queue !== 'ticks' && call.queue !== 'microtasks') return;
    if ((call.thing.kind === 'top level' && !call.thing.file) || !previous) return;
    call.turn = previous.turn;
    if (previous.queue === call.queue) call.round = previous.round;
    const parent = parentOf(call);
    call.depth = parent?.round === call.round ? parent.depth + 1 : 1;
  }

  /** @type {(event: any, index: number, thing?: Thing) => void} */
  #read(event, index, thing) {
    switch (event.event) {
      case 'phase':
        this.#place = event;
        this.#collected = this.#thrower = undefined;
        return void this.phases.push({ index, phase: event.phase });
      case 'loop-ended':
        return void (this.#place = { phase: 'none', iteration: this.#place.iteration });
      case 'callback-created':
        return this.#addCallback(event, index);
      case 'callback-queued':
        thing.queued = event;
        thing.ready = this.#pointOf(event, index);
        // An interval is put back just after its callback has returned.
        return void (thing.ready.call ??= thing.lastCall);
      case 'callback-holds':
        return void (thing.isUnreferenced = !event.holds);
      case 'callback-started':
        return this.#start(thing, index);
      case 'callback-finished':
        this.#thrower = event.threw ? this.#stack.at(-1) : undefined;
        return void this.#stack.pop();
      case 'callback-dropped':
        return void (thing.dropped = this.#pointOf(event, index));
      case 'job-queued':
        return this.#addJob(event, index);
      case 'job-finished':
      case 'job-cancelled':
        this.#jobsInPool--;
        return void (this.#collected = thing);
      case 'exit':
        this.exit = event;
    }
  }
}

module.exports = { Run, isJob, parentOf };
