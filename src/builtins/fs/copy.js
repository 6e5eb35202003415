// fs.cp, as steps for run.js.
'use strict';

const binding = require('./binding');
const { UTF8 } = require('../buffer/encodings.js');
const { validateFunction, validateObject } = require('../errors/validate.js');
const { errno: errorNumbers } = require('../os/binding');
const { dirname, join, resolve } = require('../path/path.js');
const { booleanOption, errors, pathToString, toChoices, toPath } = require('./arguments.js');
const { makeDirectories, unlessMissing } = require('./trees.js');

/** @typedef {import('./run.js').Steps} Steps */
/** @typedef {ReturnType<typeof checkOptions>} Options */

/** The summary and the system's error for each of Node's codes. */
const REFUSALS = {
  EISDIR: ['Path is a directory', 'EISDIR'],
  CP_EINVAL: ['Invalid src or dest', 'EINVAL'],
  CP_EEXIST: ['Target already exists', 'EEXIST'],
  CP_DIR_TO_NON_DIR: ['Cannot overwrite non-directory with directory', 'EISDIR'],
  CP_NON_DIR_TO_DIR: ['Cannot overwrite directory with non-directory', 'ENOTDIR'],
  CP_SOCKET: ['Cannot copy a socket file', 'EINVAL'],
  CP_FIFO_PIPE: ['Cannot copy a FIFO pipe', 'EINVAL'],
};

/**
 * @param {keyof REFUSALS} code
 * @param {string} message
 * @param {string} path
 */
function refusal(code, message, path) {
  const [summary, name] = REFUSALS[code];
  const errno = errorNumbers[name];
  const { explainedError } = require('../errors/explained.js');
  return explainedError(`ERR_FS_${code}`, summary, { message, path, syscall: 'cp', errno });
}

/** @param {any} given */
function checkOptions(given) {
  validateObject(given, 'options');
  if (given.filter !== undefined) validateFunction(given.filter, 'options.filter');
  const options = {
    dereference: booleanOption(given, 'dereference'),
    errorOnExist: booleanOption(given, 'errorOnExist'),
    force: booleanOption(given, 'force', true),
    preserveTimestamps: booleanOption(given, 'preserveTimestamps'),
    recursive: booleanOption(given, 'recursive'),
    verbatimSymlinks: booleanOption(given, 'verbatimSymlinks'),
    mode: toChoices(given.mode),
    filter: given.filter,
  };
  if (!options.dereference || !options.verbatimSymlinks) return options;
  const message =
    'Option "dereference" cannot be used in combination with option "verbatimSymlinks"';
  throw errors().codedError(TypeError, 'ERR_INCOMPATIBLE_OPTION_PAIR', message);
}

/** @type {(a: any, b: any) => boolean} */
function isSameFile(a, b) {
  return a.dev === b.dev && a.ino === b.ino;
}

/**
 * By identity and not by name, since a link may lead back into the source.
 * @type {(from: string, to: string, source: any) => Steps}
 */
function* refuseCopyIntoItself(from, to, source) {
  let path = resolve(to);
  let real;
  while (!(real = yield* unlessMissing(binding.realpath(path, UTF8)))) path = dirname(path);
  for (; dirname(real) !== real; real = dirname(real)) {
    if (isSameFile(source, yield binding.stat(real))) {
      throw refusal('CP_EINVAL', `cannot copy ${from} to a subdirectory of self ${to}`, to);
    }
  }
}

/** @type {(from: string, to: string, source: any, target: any) => void} */
function refuseMismatch(from, to, source, target) {
  if (isSameFile(source, target)) throw refusal('CP_EINVAL', 'src and dest cannot be the same', to);
  if (source.isDirectory() && !target.isDirectory()) {
    const message = `cannot overwrite non-directory ${to} with directory ${from}`;
    throw refusal('CP_DIR_TO_NON_DIR', message, to);
  }
  if (!source.isDirectory() && target.isDirectory()) {
    const message = `cannot overwrite directory ${to} with non-directory ${from}`;
    throw refusal('CP_NON_DIR_TO_DIR', message, to);
  }
}

/**
 * `source` and `target` are the Stats of the two paths.
 * @typedef {(from: string, to: string, source: any, target: any, options: Options) => Steps} Copier
 */

/** @type {Copier} */
function* copyDirectory(from, to, source, target, options) {
  if (!options.recursive) throw refusal('EISDIR', `${from} is a directory (not copied)`, from);
  if (!target) yield binding.mkdir(to, 0o700); // its own mode may not let us fill it
  const [names] = yield binding.scandir(from, UTF8);
  for (const name of names) yield* copyEntry(join(from, name), join(to, name), options, false);
  if (!target) yield binding.chmod(to, source.mode);
}

/** @type {Copier} */
function* copyLink(from, to, source, target, options) {
  const text = yield binding.readlink(from, UTF8);
  if (target?.isSymbolicLink()) yield binding.unlink(to);
  yield binding.symlink(options.verbatimSymlinks ? text : resolve(dirname(from), text), to);
}

/** @type {Copier} */
function* copyFile(from, to, source, target, options) {
  if (source.isSocket()) throw refusal('CP_SOCKET', `cannot copy a socket file: ${to}`, to);
  if (source.isFIFO()) throw refusal('CP_FIFO_PIPE', `cannot copy a FIFO pipe: ${to}`, to);
  if (target && !options.force) {
    if (options.errorOnExist) throw refusal('CP_EEXIST', `${to} already exists`, to);
    return;
  }
  if (target) yield binding.unlink(to);
  yield binding.copyFile(from, to, options.mode);
  if (options.preserveTimestamps) {
    yield binding.utime(to, source.atimeMs / 1000, source.mtimeMs / 1000);
  }
}

/** @type {(from: string, to: string, options: Options, isRoot: boolean) => Steps} */
function* copyEntry(from, to, options, isRoot) {
  const wanted = options.filter ? options.filter(from, to) : true;
  if (!(wanted?.then ? yield wanted : wanted)) return;

  const stat = options.dereference ? binding.stat : binding.lstat;
  const source = yield stat(from);
  const target = yield* unlessMissing(stat(to));
  if (target) refuseMismatch(from, to, source, target);
  if (isRoot) {
    if (source.isDirectory()) yield* refuseCopyIntoItself(from, to, source);
    yield* makeDirectories(dirname(to), 0o777);
  }
  const copier = source.isDirectory()
    ? copyDirectory
    : source.isSymbolicLink()
      ? copyLink
      : copyFile;
  yield* copier(from, to, source, target, options);
}

/** @type {(from: unknown, to: unknown, options: unknown) => Steps} */
function copy(from, to, options) {
  const [source, target] = [toPath(from, 'src'), toPath(to, 'dest')].map(pathToString);
  return copyEntry(source, target, checkOptions(options), true);
}

module.exports = { copy };
