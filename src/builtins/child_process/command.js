// From the arguments of spawn and its kin to a Command: what to run, checked and spelled out.
'use strict';

const process = require('../process/process.js');
const validate = require('../errors/validate.js');
const { toNumber } = require('../process/signals.js');

const errors = () => require('../errors/errors.js');

const isWindows = process.platform === 'win32';
const USUAL_MAX_BUFFER = 1024 * 1024;

/** @typedef {Omit<import('./binding').Plan, 'stdio'> & {stdio?: any}} Command */
/** @typedef {Record<string, any>} Options */

/** @type {(value: unknown) => boolean} */
const isGiven = (value) => value !== undefined && value !== null;

/**
 * The system would take a NUL for the end, and so run something else.
 * @type {(value: any, name: string) => string}
 */
function toText(value, name) {
  const text = `${value}`;
  if (!text.includes('\0')) return text;
  throw errors().invalidArgValue(name, text, 'must be a string without null bytes');
}

/** @type {(value: unknown, name: string) => string} */
function requireText(value, name) {
  validate.validateString(value, name);
  return toText(value, name);
}

/** @type {(path: unknown, name: string) => string} */
function toPathText(path, name) {
  if (typeof path === 'string' && !path.includes('\0')) return path;
  const { pathToString, toPath } = require('../fs/arguments.js');
  return pathToString(toPath(path, name));
}

/** @type {(id: any, name: string) => number | undefined} */
function toId(id, name) {
  if (!isGiven(id) || (typeof id === 'number' && (id | 0) === id)) return id;
  throw errors().invalidArgType(name, 'int32', id);
}

/**
 * Inherited variables count, so that `Object.create(process.env)` works.
 * @param {Options} env
 */
function toPairs(env) {
  const pairs = [];
  for (const name in env) {
    const value = env[name];
    if (value === undefined) continue;
    const pair = `${name}=${value}`;
    if (pair.includes('\0')) toText(name.includes('\0') ? name : value, `options.env['${name}']`);
    pairs.push(pair);
  }
  return pairs;
}

function usualShell() {
  return isWindows ? process.env.ComSpec || 'cmd.exe' : '/bin/sh';
}

/** @param {unknown} shell */
function toShell(shell) {
  if (typeof shell === 'string') return toText(shell, 'options.shell');
  if (!isGiven(shell) || typeof shell === 'boolean') return shell ? usualShell() : '';
  throw errors().invalidArgType('options.shell', ['boolean', 'string'], shell);
}

/**
 * Sorts out `[args][, options]`.
 * @type {(args: any, options: any) => [unknown[], Options]}
 */
function splitArguments(args, options) {
  if (isGiven(args) && !Array.isArray(args)) {
    if (typeof args !== 'object') throw errors().invalidArgType('args', 'object', args);
    return [[], args];
  }
  if (options !== undefined) validate.validateObject(options, 'options');
  return [args ?? [], { ...options }];
}

/** @type {(file: unknown, args: unknown[], options: Options) => Command} */
function toCommand(file, args, options) {
  const program = requireText(file, 'file');
  if (program === '') throw errors().invalidArgValue('file', program, 'cannot be empty');
  const given = [program, ...Array.from(args, (word, i) => toText(word, `args[${i}]`))];
  for (const name of ['detached', 'windowsHide', 'windowsVerbatimArguments']) {
    if (isGiven(options[name])) validate.validateBoolean(options[name], `options.${name}`);
  }
  const shell = toShell(options.shell);
  // cmd.exe has quoting rules of its own: with /s it takes off the outer quotes and nothing more.
  const isCmd = isWindows && /(^|[\\/])cmd(\.exe)?$/i.test(shell);
  const line = given.join(' ');
  const forShell = isCmd ? ['/d', '/s', '/c', `"${line}"`] : ['-c', line];
  const words = shell ? [shell, ...forShell] : given;
  const name = isGiven(options.argv0) ? requireText(options.argv0, 'options.argv0') : words[0];
  return {
    file: words[0],
    args: [name, ...words.slice(1)],
    envPairs: toPairs(options.env || process.env),
    cwd: (isGiven(options.cwd) && toPathText(options.cwd, 'options.cwd')) || undefined,
    detached: options.detached,
    verbatim: isCmd || options.windowsVerbatimArguments,
    uid: toId(options.uid, 'options.uid'),
    gid: toId(options.gid, 'options.gid'),
    stdio: options.stdio,
  };
}

/**
 * When a child is to be killed, and with what.
 * @type {(options: Options) => {timeout: number, killSignal: number}}
 */
function toLimits({ timeout, killSignal }) {
  if (isGiven(timeout) && !(Number.isInteger(timeout) && timeout >= 0)) {
    throw errors().outOfRange('timeout', 'an unsigned integer', timeout);
  }
  if (isGiven(killSignal) && typeof killSignal !== 'string' && typeof killSignal !== 'number') {
    throw errors().invalidArgType('options.killSignal', ['string', 'number'], killSignal);
  }
  return { timeout: timeout ?? 0, killSignal: toNumber(killSignal ?? 'SIGTERM') };
}

/**
 * As in Node, a `maxBuffer` that is there but undefined lifts the limit.
 * @param {Options} options
 */
function toMaxBuffer(options) {
  const { maxBuffer } = options;
  if (!isGiven(maxBuffer)) return 'maxBuffer' in options ? Infinity : USUAL_MAX_BUFFER;
  if (typeof maxBuffer === 'number' && maxBuffer >= 0) return maxBuffer;
  throw errors().outOfRange('options.maxBuffer', 'a positive number', maxBuffer);
}

/** @type {(errno: number, caller: string, command: Command) => Error} */
function commandError(errno, caller, { file, args }) {
  const error = errors().shortSystemError(errno, `${caller} ${file}`);
  return Object.assign(error, { path: file, spawnargs: args.slice(1) });
}

/**
 * Sorts out `[args][, options][, callback]`.
 * @param {any[]} rest
 * @returns {[unknown[], Options, Function | undefined]}
 */
function splitWithCallback(rest) {
  const hasArgs = !isGiven(rest[0]) || Array.isArray(rest[0]);
  if (!hasArgs && typeof rest[0] !== 'object' && typeof rest[0] !== 'function') {
    throw errors().invalidArgType('args', 'object', rest[0]);
  }
  const [second, third] = hasArgs ? rest.slice(1) : rest;
  const [options, callback] = typeof second === 'function' ? [null, second] : [second, third];
  if (isGiven(options)) validate.validateObject(options, 'options');
  if (isGiven(callback)) validate.validateFunction(callback, 'callback');
  return [(hasArgs && rest[0]) || [], { ...options }, callback];
}

/**
 * The options of exec and execSync, which always use a shell.
 * @type {(options: any) => Options}
 */
function withShell(options) {
  return { ...options, shell: typeof options?.shell === 'string' ? options.shell : true };
}

module.exports = {
  commandError,
  requireText,
  splitArguments,
  splitWithCallback,
  toCommand,
  toLimits,
  toMaxBuffer,
  toPathText,
  withShell,
};
