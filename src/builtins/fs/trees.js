// Work that walks up or down a tree of directories, as steps for run.js.
'use strict';

const binding = require('./binding');
const { NONE, UTF8 } = require('../buffer/encodings.js');
const { dirname, join, resolve, sep } = require('../path/path.js');
const { errors, pathToString } = require('./arguments.js');
const { toDirents } = require('./status.js');

/** @typedef {import('./run.js').Steps} Steps */
/** @typedef {string | Uint8Array} Path */

/**
 * Joins the parts of a path as bytes if need be, since a name on disk may be no valid text.
 * @param {...Path} parts
 * @returns {Path}
 */
function extend(...parts) {
  if (parts.every((part) => typeof part === 'string')) return parts.join('');
  const { Buffer } = require('../buffer/buffer.js');
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/**
 * Yields undefined, not an error, for a file that is not there.
 * @param {import('./binding').Request} request
 * @returns {Steps}
 */
function* unlessMissing(request) {
  try {
    return yield request;
  } catch (/** @type {any} */ error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

/**
 * @param {string} path
 * @param {number} mode
 * @returns {Steps} the first directory that had to be made
 */
function* makeWithParents(path, mode) {
  let first;
  for (let hasParent = false; ; hasParent = true) {
    try {
      yield binding.mkdir(path, mode);
      return first ?? path;
    } catch (/** @type {any} */ error) {
      if (error.code === 'ENOENT' && !hasParent && dirname(path) !== path) {
        first = yield* makeWithParents(dirname(path), mode);
        continue;
      }
      // It may have been there all along, or someone else may just have made it.
      if (error.code === 'EEXIST' && (yield binding.stat(path)).isDirectory()) return first;
      throw error;
    }
  }
}

/** @type {(path: Path, mode: number) => Steps} */
function* makeDirectories(path, mode) {
  const whole = pathToString(path);
  try {
    return yield* makeWithParents(whole, mode);
  } catch (/** @type {any} */ error) {
    throw errors().systemError(error.errno, 'mkdir', { path: whole });
  }
}

/**
 * Links are removed, never followed. What someone else removes meanwhile is no error.
 * @type {(path: Path) => Steps}
 */
function* removeTree(path) {
  // Trying first means that a directory which cannot be removed, such as ".", is not emptied.
  try {
    return yield* unlessMissing(binding.rmdir(path));
  } catch (/** @type {any} */ error) {
    if (error.code !== 'ENOTEMPTY' && error.code !== 'EEXIST') throw error;
  }
  const entries = yield* unlessMissing(binding.scandir(path, NONE));
  for (const entry of entries ? toDirents(entries, path) : []) {
    const child = extend(path, sep, entry.name);
    yield* entry.isDirectory() ? removeTree(child) : unlessMissing(binding.unlink(child));
  }
  yield* unlessMissing(binding.rmdir(path));
}

/** @type {(path: Path, recursive: boolean, force: boolean) => Steps} */
function* remove(path, recursive, force) {
  const status = force ? yield* unlessMissing(binding.lstat(path)) : yield binding.lstat(path);
  if (!status) return;
  if (!status.isDirectory()) return yield* unlessMissing(binding.unlink(path));
  if (recursive) return yield* removeTree(path);
  const { explainedError } = require('../errors/explained.js');
  throw explainedError('ERR_FS_EISDIR', 'Path is a directory', {
    message: 'is a directory',
    path: pathToString(path),
    syscall: 'rm',
    errno: require('../os/binding').errno.EISDIR,
  });
}

/**
 * For the `recursive` option of rmdir.
 * @type {(path: Path) => Steps}
 */
function* removeDirectory(path) {
  if ((yield binding.lstat(path)).isDirectory()) yield* removeTree(path);
  else yield binding.rmdir(path);
}

/**
 * The real path of the directory to which a link leads, if it leads to one.
 * @type {(link: string) => Steps}
 */
function* linkedDirectory(link) {
  try {
    if ((yield binding.stat(link)).isDirectory()) return yield binding.realpath(link, UTF8);
  } catch {
    // A broken link is an entry like any other.
  }
}

/**
 * Everything under a directory, breadth first. As in Node, a list of plain names goes through links
 * too; but never twice through the same on one way down, so no walk is endless.
 * @type {(root: Path, encoding: number, withFileTypes: boolean) => Steps}
 */
function* list(root, encoding, withFileTypes) {
  const found = [];
  /** @type {{path: string, prefix: string, followed: string[]}[]} */
  const folders = [{ path: pathToString(root), prefix: '', followed: [] }];
  for (const { path, prefix, followed } of folders) {
    for (const entry of toDirents(yield binding.scandir(path, UTF8), path)) {
      const { name } = entry;
      const follows = !withFileTypes && entry.isSymbolicLink();
      const target = follows ? yield* linkedDirectory(join(path, name)) : undefined;
      if (target ? !followed.includes(target) : entry.isDirectory()) {
        const way = target ? [...followed, target] : followed;
        folders.push({ path: join(path, name), prefix: prefix + name + sep, followed: way });
      }
      entry.name = encodeName(withFileTypes ? name : prefix + name, encoding);
      found.push(withFileTypes ? entry : entry.name);
    }
  }
  return found;
}

/**
 * @param {string} name
 * @param {number} encoding
 */
function encodeName(name, encoding) {
  if (encoding === UTF8) return name;
  const bytes = require('../buffer/binding');
  return encoding === NONE ? bytes.from(name) : bytes.decode(bytes.from(name), encoding);
}

/**
 * fs.realpath resolves `..` first, and its error names the first part of the path that is wrong.
 * @type {(given: Path, encoding: number) => Steps}
 */
function* resolveLinks(given, encoding) {
  const path = resolve(pathToString(given));
  try {
    return yield binding.realpath(path, encoding);
  } catch (error) {
    const ancestors = [path];
    while (dirname(ancestors[0]) !== ancestors[0]) ancestors.unshift(dirname(ancestors[0]));
    for (const ancestor of ancestors) {
      if ((yield binding.lstat(ancestor)).isSymbolicLink()) yield binding.stat(ancestor);
    }
    throw error;
  }
}

module.exports = {
  extend,
  list,
  makeDirectories,
  remove,
  removeDirectory,
  resolveLinks,
  unlessMissing,
};
