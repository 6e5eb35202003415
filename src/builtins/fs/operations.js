// Every operation of fs, once. Each takes the arguments that a script gave, less any callback,
// checks them, and returns the work to do (see run.js). Its `length` counts the required ones.
//
// Work of many steps is in files of its own, which are loaded when a script first asks for it.
'use strict';

const binding = require('./binding');
const { NONE, UTF8 } = require('../buffer/encodings.js');
const { validateObject } = require('../errors/validate.js');
const {
  NO_OPTIONS,
  booleanOption,
  errors,
  toChoices,
  toEncoding,
  toFd,
  toFlags,
  toId,
  toLength,
  toMode,
  toOptions,
  toPath,
  toPathOrFd,
  toSeconds,
} = require('./arguments.js');

const { O_RDONLY } = binding.constants;

/** @typedef {import('./binding').Request} Request */

const FILE_MODE = 0o666;
const DIRECTORY_MODE = 0o777;

/**
 * @type {{descriptors?: typeof import('./descriptors.js'),
 *   trees?: typeof import('./trees.js')}}
 */
const loaded = {};
const descriptors = () => (loaded.descriptors ??= require('./descriptors.js'));
const trees = () => (loaded.trees ??= require('./trees.js'));

/**
 * @param {Request} request
 * @param {any} options
 */
function forStats(request, options) {
  if (options?.throwIfNoEntry === false) request.mayBeMissing = true;
  return request;
}

/**
 * The encoding of a name that is given back.
 * @param {unknown} options
 */
function nameEncoding(options) {
  return toEncoding(toOptions(options).encoding, UTF8);
}

/**
 * @param {unknown} file
 * @param {any} data
 * @param {unknown} given the options
 * @param {string} usualFlags
 */
function writeWhole(file, data, given, usualFlags) {
  const options = toOptions(given);
  const encoding = Math.max(toEncoding(options.encoding, UTF8), UTF8);
  if (typeof data !== 'string' && !ArrayBuffer.isView(data)) {
    throw errors().invalidArgType('data', ['string', 'Buffer', 'TypedArray', 'DataView'], data);
  }
  const flags = toFlags(options.flag || usualFlags);
  const mode = toMode(options.mode ?? FILE_MODE);
  const flush = options.flush !== null && booleanOption(options, 'flush');
  const request = binding.writeFile(toPathOrFd(file), flags, mode, encoding, data, flush);
  if (options.signal) request.signal = options.signal;
  return request;
}

/** @param {unknown} type which matters only on Windows */
function validateLinkType(type) {
  if (typeof type !== 'string' || ['dir', 'file', 'junction'].includes(type)) return;
  const message = `Symlink type must be one of "dir", "file", or "junction". Received "${type}"`;
  throw errors().codedError(Error, 'ERR_FS_INVALID_SYMLINK_TYPE', message);
}

/** @typedef {Record<string, (...args: any[]) => import('./run.js').Work>} Operations */

/** The first argument of these is a descriptor. @type {Operations} */
const onDescriptors = {
  close: (fd) => binding.close(toFd(fd)),
  read: (fd, buffer, offset, length, position) =>
    descriptors().read(toFd(fd), buffer, offset, length, position),
  readv: (fd, views, position = null) =>
    descriptors().vector(binding.readv, toFd(fd), views, position),
  write: (fd, data, offset, length, position) =>
    descriptors().write(toFd(fd), data, offset, length, position),
  writev: (fd, views, position = null) =>
    descriptors().vector(binding.writev, toFd(fd), views, position),
  fstat: (fd) => binding.fstat(toFd(fd)),
  fsync: (fd) => binding.fsync(toFd(fd)),
  fdatasync: (fd) => binding.fdatasync(toFd(fd)),
  ftruncate: (fd, length = 0) => binding.ftruncate(toFd(fd), toLength(length)),
  fchmod: (fd, mode) => binding.fchmod(toFd(fd), toMode(mode)),
  fchown: (fd, uid, gid) => binding.fchown(toFd(fd), toId(uid, 'uid'), toId(gid, 'gid')),
  futimes: (fd, atime, mtime) => binding.futime(toFd(fd), toSeconds(atime), toSeconds(mtime)),
};

/** @type {Operations} */
const onPaths = {
  readFile(file, given = NO_OPTIONS) {
    if (given === NO_OPTIONS) return binding.readFile(toPathOrFd(file), O_RDONLY, FILE_MODE, NONE);
    const { encoding, flag, signal } = toOptions(given);
    const flags = flag ? toFlags(flag) : O_RDONLY;
    const request = binding.readFile(
      toPathOrFd(file),
      flags,
      FILE_MODE,
      toEncoding(encoding, NONE),
    );
    if (signal) request.signal = signal;
    return request;
  },
  writeFile: (file, data, options = NO_OPTIONS) => writeWhole(file, data, options, 'w'),
  appendFile: (file, data, options = NO_OPTIONS) => writeWhole(file, data, options, 'a'),

  open: (path, flags = null, mode = null) =>
    binding.open(toPath(path), toFlags(flags ?? 'r'), toMode(mode ?? FILE_MODE)),
  truncate: (path, length = 0) =>
    typeof path === 'number'
      ? onDescriptors.ftruncate(path, length)
      : descriptors().truncate(toPath(path), toLength(length)),

  stat: (path, options = NO_OPTIONS) => forStats(binding.stat(toPath(path)), options),
  lstat: (path, options = NO_OPTIONS) => forStats(binding.lstat(toPath(path)), options),
  statfs: (path) => binding.statfs(toPath(path)),
  access: (path, mode = 0) => binding.access(toPath(path), toChoices(mode)),

  chmod: (path, mode) => binding.chmod(toPath(path), toMode(mode)),
  chown: (path, uid, gid) => binding.chown(toPath(path), toId(uid, 'uid'), toId(gid, 'gid')),
  lchown: (path, uid, gid) => binding.lchown(toPath(path), toId(uid, 'uid'), toId(gid, 'gid')),
  utimes: (path, atime, mtime) => binding.utime(toPath(path), toSeconds(atime), toSeconds(mtime)),
  lutimes: (path, atime, mtime) => binding.lutime(toPath(path), toSeconds(atime), toSeconds(mtime)),

  rename: (from, to) => binding.rename(toPath(from, 'oldPath'), toPath(to, 'newPath')),
  copyFile: (from, to, mode = 0) =>
    binding.copyFile(toPath(from, 'src'), toPath(to, 'dest'), toChoices(mode)),
  cp: (from, to, options = NO_OPTIONS) => require('./copy.js').copy(from, to, options),
  link: (from, to) => binding.link(toPath(from, 'existingPath'), toPath(to, 'newPath')),
  symlink(target, path, type = null) {
    validateLinkType(type);
    return binding.symlink(toPath(target, 'target'), toPath(path));
  },
  readlink: (path, options = NO_OPTIONS) => binding.readlink(toPath(path), nameEncoding(options)),
  realpath: (path, options = NO_OPTIONS) =>
    trees().resolveLinks(toPath(path), nameEncoding(options)),

  unlink: (path) => binding.unlink(toPath(path)),
  rm(path, options = NO_OPTIONS) {
    validateObject(options, 'options');
    const recursive = booleanOption(options, 'recursive');
    return trees().remove(toPath(path), recursive, booleanOption(options, 'force'));
  },
  rmdir(path, options = NO_OPTIONS) {
    validateObject(options, 'options');
    if (booleanOption(options, 'recursive')) return trees().removeDirectory(toPath(path));
    return binding.rmdir(toPath(path));
  },

  mkdir(path, given = NO_OPTIONS) {
    const isMode = typeof given === 'number' || typeof given === 'string';
    const options = isMode ? { mode: given } : (given ?? NO_OPTIONS);
    const make = booleanOption(options, 'recursive') ? trees().makeDirectories : binding.mkdir;
    return make(toPath(path), toMode(options.mode ?? DIRECTORY_MODE));
  },
  mkdtemp: (prefix, options = NO_OPTIONS) =>
    binding.mkdtemp(trees().extend(toPath(prefix, 'prefix'), 'XXXXXX'), nameEncoding(options)),
  readdir(given, options = NO_OPTIONS) {
    const path = toPath(given);
    const encoding = nameEncoding(options);
    const { recursive, withFileTypes } = toOptions(options);
    if (recursive) return trees().list(path, encoding, Boolean(withFileTypes));
    const request = binding.scandir(path, encoding);
    request.convert = (entries) =>
      withFileTypes ? require('./status.js').toDirents(entries, path) : entries[0];
    return request;
  },
  opendir: (path, options = NO_OPTIONS) =>
    require('./dir.js').openDirectory(toPath(path), toOptions(options)),
};

/**
 * The system's realpath, which follows a link before it looks at a `..` after it.
 * @type {Operations[string]}
 */
const nativeRealpath = (path, options = NO_OPTIONS) =>
  binding.realpath(toPath(path), nameEncoding(options));

module.exports = { nativeRealpath, onDescriptors, onPaths };
