// ChildProcess: a running program, its pipes, and its events.
//
//   'spawn'  a tick, once it is running; 'error' in its place if it could not be started
//   'exit'   in the poll phase, when it has ended. Its output may still be on the way
//   'close'  when its pipes have closed too
'use strict';

const binding = require('./binding');
const EventEmitter = require('../events/events.js');
const signals = require('../process/signals.js');
const { send } = require('../process/signals_binding');
const { nextTick } = require('../timers/binding');
const { validateObject, validateOneOf, validateString } = require('../errors/validate.js');
const { commandError } = require('./command.js');
const { findChannel, toEntries, toSource } = require('./stdio.js');

/** @typedef {import('../net/binding').StreamHandle} StreamHandle */

const errors = () => require('../errors/errors.js');

/** Failures that a sound script can meet. They are 'error' events; any other is thrown. */
const EVERYDAY_FAILURES = ['ENOENT', 'EACCES', 'EAGAIN', 'EMFILE', 'ENFILE'];

/** @type {WeakMap<object, ChildProcess>} the sockets that a running child has been given */
const borrowers = new WeakMap();

/** @param {unknown} serialization */
function checkSerialization(serialization) {
  validateOneOf(serialization, 'options.serialization', [undefined, 'json', 'advanced']);
  if (serialization !== 'advanced') return;
  const reason = "must be 'json': 'advanced' is V8's own format";
  throw errors().invalidArgValue('options.serialization', serialization, reason);
}

/**
 * Output that nobody reads would keep its pipe open, and 'close' from ever coming.
 * @param {any} socket
 */
function drain(socket) {
  const borrower = borrowers.get(socket);
  if (borrower) borrower.once('exit', () => drain(socket));
  else if (socket.readable && socket.listenerCount('readable') === 0) socket.resume();
}

class ChildProcess extends /** @type {new () => any} */ (/** @type {unknown} */ (EventEmitter)) {
  connected = false;
  /** @type {string | number | null} */
  signalCode = null;
  /** @type {number | null} */
  exitCode = null;
  killed = false;
  /** @type {string | null} */
  spawnfile = null;
  /** @type {string[] | undefined} */
  spawnargs;
  /** @type {number | undefined} */
  pid;
  /** @type {any} */
  stdin;
  /** @type {any} */
  stdout;
  /** @type {any} */
  stderr;
  /** @type {any[]} */
  stdio = [];

  /** @type {import('../source').Source | undefined} only while it runs */
  #source;
  /** A script can assign to `pid`, but not to this. */
  #id = 0;
  /** What 'close' still waits for: the process itself, and each pipe that it writes to. */
  #unfinished = 1;
  /** @type {any[]} */
  #borrowed = [];

  /** @param {import('./command.js').Command & {serialization?: string}} command */
  spawn(command) {
    validateObject(command, 'options');
    validateString(command.file, 'options.file');
    checkSerialization(command.serialization);
    const entries = toEntries(command.stdio);
    const channel = findChannel(entries);
    const plan = { ...command, args: command.args ?? [command.file], stdio: entries.map(toSource) };
    if (channel >= 0) plan.envPairs = require('./messages.js').withChannel(plan.envPairs, channel);
    this.spawnfile = plan.file;
    this.spawnargs = plan.args;

    const { errno, pid, source, pipes } = binding.spawn(plan, (code, signal) => {
      this.#end(signal ? null : code, signal ? signals.nameOf(signal) : null);
    });
    if (source) {
      this.#source = source;
      this.pid = this.#id = pid;
      this.#borrow(entries);
      nextTick(() => this.emit('spawn'));
    } else if (EVERYDAY_FAILURES.includes(require('../errors/binding').errorName(errno))) {
      const error = commandError(errno, 'spawn', plan);
      nextTick(() => this.#end(errno, null, error));
    } else {
      for (const pipe of pipes) pipe?.close();
      throw errors().shortSystemError(errno, 'spawn');
    }
    this.stdio = pipes.map((pipe, i) => pipe && this.#adopt(pipe, i, i === channel));
    [this.stdin, this.stdout, this.stderr] = this.stdio;
    return errno;
  }

  /**
   * Whatever we read from a socket that the child shares, the child would never see.
   * @param {any[]} entries
   */
  #borrow(entries) {
    this.#borrowed = entries.filter((entry) => entry?._handle && entry.readable && entry.pause);
    for (const socket of this.#borrowed) {
      borrowers.set(socket, this);
      socket.pause();
      socket._readableState.reading = false;
      socket._stopReading();
    }
  }

  /** @type {(handle: StreamHandle, index: number, isChannel: boolean) => object | null} */
  #adopt(handle, index, isChannel) {
    if (index > 0 || isChannel) this.#unfinished++;
    if (isChannel) {
      require('./messages.js').connect(this, handle, () => this.#finishOne());
      return null;
    }
    const Socket = require('../net/socket.js');
    const socket = new Socket({ handle, readable: index > 0 });
    return index > 0 ? socket.on('close', () => this.#finishOne()) : socket;
  }

  /** @type {(code: number | null, signal: string | number | null, error?: Error) => void} */
  #end(code, signal, error) {
    this.#source = undefined;
    this.exitCode = code;
    this.signalCode = signal;
    for (const socket of this.#borrowed) borrowers.delete(socket);
    this.stdin?.destroy();
    if (error) this.emit('error', error);
    else this.emit('exit', code, signal);
    nextTick(() => this.stdio.forEach((socket) => socket && drain(socket)));
    this.#finishOne();
  }

  #finishOne() {
    if (--this.#unfinished === 0) this.emit('close', this.exitCode, this.signalCode);
  }

  /** @param {string | number} [signal] */
  kill(signal = 'SIGTERM') {
    const number = signal === 0 ? 0 : signals.toNumber(signal);
    // Once the child has been waited for, its id may be somebody else's.
    if (!this.#source) return false;
    const errno = send(this.#id, number);
    if (errno) this.emit('error', errors().shortSystemError(errno, 'kill'));
    else this.killed = true;
    return errno === 0;
  }

  [Symbol.for('nodejs.dispose')]() {
    if (!this.killed) this.kill();
  }

  ref() {
    this.#source?.ref();
  }

  unref() {
    this.#source?.unref();
  }
}

module.exports = { ChildProcess };
