// The `fs` module: each operation of operations.js with a callback, and again with `Sync`.
'use strict';

const binding = require('./binding');
const { validateFunction } = require('../errors/validate.js');
const { defineLazily } = require('../util/lazy.js');
const { toPath } = require('./arguments.js');
const { nativeRealpath, onDescriptors, onPaths } = require('./operations.js');
const { RESULT_NAMES, named, promise, runNow, start } = require('./run.js');

/** @typedef {(...args: any[]) => import('./run.js').Work} Operation */

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

/** @type {Record<string, any>} */
const fs = {};

/**
 * @param {string} name
 * @param {Operation} operation
 */
function withCallback(name, operation) {
  const kind = `fs.${name}`;

  // The callback is the last function among the arguments. Nearly always it is the second or the
  // third, and then no array is needed to find it.
  /** @type {(...args: any[]) => void} */
  const method = function (first, second, third, fourth, fifth, sixth) {
    if (fourth === undefined && fifth === undefined && sixth === undefined) {
      if (typeof third === 'function') return start(operation(first, second), kind, third);
      if (typeof second === 'function') return start(operation(first), kind, second);
    }
    const args = [first, second, third, fourth, fifth, sixth];
    const last = args.findLastIndex((value) => typeof value === 'function');
    if (last < 0) {
      const given = args.slice(operation.length).findLast((value) => value !== undefined);
      validateFunction(given, 'cb');
    }
    start(operation(...args.slice(0, last)), kind, args[last]);
  };
  return named(name, method);
}

/**
 * @param {string} name
 * @param {Operation} operation
 */
function blocking(name, operation) {
  /** @type {(...args: unknown[]) => unknown} */
  const method = function (first, second, third, fourth, fifth) {
    return runNow(operation(first, second, third, fourth, fifth));
  };
  return named(`${name}Sync`, method);
}

for (const operations of [onPaths, onDescriptors]) {
  for (const name of Object.keys(operations)) {
    fs[name] = withCallback(name, operations[name]);
    fs[`${name}Sync`] = blocking(name, operations[name]);
  }
}

fs.realpath.native = withCallback('realpath', nativeRealpath);
fs.realpathSync.native = blocking('realpath', nativeRealpath);

// These call back with two values, which util.promisify would cut to one.
for (const name of Object.keys(RESULT_NAMES)) {
  const kind = `fs.${name}`;
  Object.defineProperty(fs[name], PROMISIFIED, {
    value: (/** @type {unknown[]} */ ...args) =>
      promise(onDescriptors[name], args, kind, RESULT_NAMES[name]).then((both) => ({ ...both })),
  });
}

/** @param {unknown} error */
function throwIfError(error) {
  if (error) throw error;
}

/** @type {(fd: number, callback?: import('./run.js').Callback) => void} */
fs.close = function close(fd, callback = throwIfError) {
  validateFunction(callback, 'cb');
  start(onDescriptors.close(fd), 'fs.close', callback);
};

/**
 * What is no path names no file.
 * @param {unknown} path
 */
function existenceRequest(path) {
  try {
    return binding.access(toPath(path), binding.constants.F_OK);
  } catch {
    return null;
  }
}

/** @type {(path: unknown, callback: (found: boolean) => void) => void} */
fs.exists = function exists(path, callback) {
  validateFunction(callback, 'cb');
  const request = existenceRequest(path);
  if (request) request.submit('fs.exists', (error) => callback(!error));
  else callback(false);
};

Object.defineProperty(fs.exists, PROMISIFIED, {
  value: (/** @type {unknown} */ path) => new Promise((resolve) => fs.exists(path, resolve)),
});

/** @param {unknown} path */
fs.existsSync = function existsSync(path) {
  const request = existenceRequest(path);
  return request !== null && !request.run();
};

/** @type {(path: unknown, options?: any, listener?: any) => object} */
fs.watch = function watch(path, options, listener) {
  return require('./watch.js').watch(path, options, listener);
};

/** @type {(path: unknown, options: any, listener?: any) => object} */
fs.watchFile = function watchFile(path, options, listener) {
  return require('./watch_file.js').watchFile(path, options, listener);
};

/** @type {(path: unknown, listener?: any) => void} */
fs.unwatchFile = function unwatchFile(path, listener) {
  require('./watch_file.js').unwatchFile(path, listener);
};

/** @type {(path: unknown, options?: {type?: string}) => Promise<object>} */
fs.openAsBlob = function openAsBlob(path, options) {
  const { Blob } = require('../buffer/blob.js');
  return fs.promises
    .readFile(path)
    .then((/** @type {unknown} */ data) => new Blob([data], options));
};

fs.constants = Object.assign(binding.constants, {
  COPYFILE_EXCL: 1,
  COPYFILE_FICLONE: 2,
  COPYFILE_FICLONE_FORCE: 4,
});
for (const name of ['F_OK', 'R_OK', 'W_OK', 'X_OK']) fs[name] = fs.constants[name];

defineLazily(fs, () => require('./status.js'), ['Stats', 'Dirent']);
defineLazily(fs, () => require('./dir.js'), ['Dir']);
defineLazily(fs, () => ({ promises: require('./promises.js') }), ['promises']);
defineLazily(fs, () => require('./streams.js'), ['ReadStream', 'WriteStream']);

/** @type {(path: unknown, options?: unknown) => any} */
fs.createReadStream = function createReadStream(path, options) {
  return new fs.ReadStream(path, options);
};

/** @type {(path: unknown, options?: unknown) => any} */
fs.createWriteStream = function createWriteStream(path, options) {
  return new fs.WriteStream(path, options);
};

module.exports = fs;
