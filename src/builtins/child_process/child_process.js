// The `child_process` module. Everything that does not block is built on spawn.
'use strict';

const commands = require('./command.js');
const process = require('../process/process.js');
const { ChildProcess } = require('./child.js');
const { execFileSync, execSync, spawnSync } = require('./blocking.js');
const { toEntries } = require('./stdio.js');
const { validateAbortSignal, validateArray, validateObject } = require('../errors/validate.js');

const errors = () => require('../errors/errors.js');

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

/** @type {(child: ChildProcess, signal: any, killSignal: number) => void} */
function killOnAbort(child, signal, killSignal) {
  function abort() {
    if (!child.kill(killSignal)) return;
    child.emit('error', errors().abortError(signal));
  }
  if (signal.aborted) {
    process.nextTick(abort);
    return;
  }
  signal.addEventListener('abort', abort, { once: true });
  child.once('exit', () => signal.removeEventListener('abort', abort));
}

/** @type {(file: string, args?: unknown, options?: unknown) => ChildProcess} */
function spawn(file, args, options) {
  const [words, settings] = commands.splitArguments(args, options);
  const command = commands.toCommand(file, words, settings);
  const { timeout, killSignal } = commands.toLimits(settings);
  validateAbortSignal(settings.signal, 'options.signal');

  const child = new ChildProcess();
  if (child.spawn({ ...command, serialization: settings.serialization }) !== 0) return child;
  if (timeout > 0) {
    const timer = setTimeout(() => child.kill(killSignal), timeout);
    child.once('exit', () => clearTimeout(timer));
  }
  if (settings.signal) killOnAbort(child, settings.signal, killSignal);
  return child;
}

/** @type {(file: string, ...rest: unknown[]) => ChildProcess} */
function execFile(file, ...rest) {
  const [args, options, callback] = commands.splitWithCallback(rest);
  const settings = {
    ...commands.toLimits(options),
    maxBuffer: commands.toMaxBuffer(options),
    encoding: 'encoding' in options ? options.encoding : 'utf8',
  };
  const child = spawn(file, args, { ...options, stdio: 'pipe', timeout: 0 });
  require('./collect.js').collect(child, [file, ...args].join(' '), settings, callback);
  return child;
}

/** @type {(command: string, options?: unknown, callback?: unknown) => ChildProcess} */
function exec(command, options, callback) {
  if (typeof options === 'function') return exec(command, undefined, options);
  return execFile(commands.requireText(command, 'command'), commands.withShell(options), callback);
}

for (const start of [exec, execFile]) {
  /** @param {any[]} values */
  const promised = (...values) => {
    /** @type {Function[]} */
    let settlers = [];
    const promise = new Promise((...both) => (settlers = both));
    /** @type {(error: Error | null, stdout: unknown, stderr: unknown) => void} */
    const callback = (error, stdout, stderr) => {
      const [resolve, reject] = settlers;
      if (error) reject(Object.assign(error, { stdout, stderr }));
      else resolve({ stdout, stderr });
    };
    // Outside the promise, so that bad arguments throw.
    return Object.assign(promise, {
      child: Reflect.apply(start, undefined, [...values, callback]),
    });
  };
  Object.defineProperty(start, PROMISIFIED, { value: promised });
}

/** Our own options, but for code to run, which the child would run in place of its module. */
function inheritedOptions() {
  /** @type {(word: string) => boolean} */
  const takesCode = (word) => ['-e', '--eval', '-p', '--print', '-pe'].includes(word);
  /** @type {string[]} */
  const words = process.execArgv;
  const others = words.filter((word, i) => !takesCode(word) && !takesCode(words[i - 1]));
  return others.filter((word) => !takesCode(word.split('=')[0]));
}

/** @type {(modulePath: unknown, args?: any, options?: any) => ChildProcess} */
function fork(modulePath, args, options) {
  const script = commands.toPathText(modulePath, 'modulePath');
  if (typeof args === 'object' && args && !Array.isArray(args)) return fork(script, [], args);
  validateArray(args ?? [], 'args');
  validateObject(options ?? {}, 'options');
  const { execPath, execArgv, silent, stdio } = options ?? {};

  const usual = silent ? 'pipe' : 'inherit';
  const entries = Array.isArray(stdio) ? stdio : [...toEntries(stdio ?? usual), 'ipc'];
  if (!entries.includes('ipc')) {
    const message =
      "Forked processes must have an IPC channel, missing value 'ipc' in options.stdio";
    throw errors().codedError(Error, 'ERR_CHILD_PROCESS_IPC_REQUIRED', message);
  }
  const words = [...(execArgv || inheritedOptions()), script, ...(args ?? [])];
  return spawn(execPath || process.execPath, words, { ...options, stdio: entries, shell: false });
}

module.exports = { ChildProcess, exec, execFile, execFileSync, execSync, fork, spawn, spawnSync };
