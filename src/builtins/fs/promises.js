// The `fs/promises` module: the operations on paths, each returning a promise.
'use strict';

const { errors, isInPieces, toOptions } = require('./arguments.js');
const { nativeRealpath, onPaths } = require('./operations.js');
const { named, promise } = require('./run.js');

/** @type {Record<string, any>} */
const promises = {};

/** @type {typeof import('./file_handle.js') | undefined} loaded by the first `open` */
let handles;

/** @type {(file: unknown) => boolean} */
const isHandle = (file) => handles !== undefined && file instanceof handles.FileHandle;

for (const name of Object.keys(onPaths)) {
  const operation = name === 'realpath' ? nativeRealpath : onPaths[name];
  const kind = `fs.promises.${name}`;
  promises[name] = named(name, (/** @type {unknown[]} */ ...args) =>
    promise(operation, args, kind),
  );
}

/** @param {...unknown} args */
promises.open = async function open(...args) {
  const fd = await promise(onPaths.open, args, 'fs.promises.open');
  handles ??= require('./file_handle.js');
  return new handles.FileHandle(fd);
};

/** @type {(file: any, options?: unknown) => Promise<unknown>} */
promises.readFile = function readFile(file, options) {
  if (isHandle(file)) return file.readFile(options);
  return promise(onPaths.readFile, [file, options], 'fs.promises.readFile');
};

/**
 * @param {unknown} path
 * @param {AsyncIterable<unknown>} pieces
 * @param {unknown} given the options
 * @param {string} usualFlags
 */
async function writePieces(path, pieces, given, usualFlags) {
  const options = toOptions(given);
  if (options.signal?.aborted) throw errors().abortError(options.signal);
  const handle = await promises.open(path, options.flag || usualFlags, options.mode);
  try {
    await handle.writeFile(pieces, options);
  } finally {
    await handle.close();
  }
}

// In this form the data may also be a stream, or anything else that can be iterated.
for (const [name, usualFlags] of Object.entries({ writeFile: 'w', appendFile: 'a' })) {
  const writeWhole = promises[name];
  /** @type {(file: any, data: any, options?: unknown) => Promise<void>} */
  const method = (file, data, options) => {
    if (isHandle(file)) return file.writeFile(data, options);
    if (!isInPieces(data)) return writeWhole(file, data, options);
    return writePieces(file, data, options, usualFlags);
  };
  promises[name] = named(name, method);
}

/** @type {(path: unknown, options?: unknown) => AsyncIterable<unknown>} */
promises.watch = function watch(path, options) {
  return require('./watch.js').watchEvents(path, options);
};

promises.constants = require('./fs.js').constants;

module.exports = promises;
