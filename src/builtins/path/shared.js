// The logic of paths. A path is a root and then names; flavours differ in little but the root.
'use strict';

const { validateObject, validateString } = require('../errors/validate.js');
const { collapse } = require('./binding');

/**
 * @typedef {object} Root
 * @property {string} device a drive or a network share, in its normal form; or empty
 * @property {boolean} isAbsolute
 * @property {number} length of the root as it was written
 *
 * @typedef {object} Flavour
 * @property {string} sep
 * @property {string} delimiter
 * @property {(path: string) => string} unify turns every separator into `sep`
 * @property {(unified: string) => Root} rootOf
 * @property {(name: string) => string} fold makes names that mean the same equal
 */

/**
 * @param {Flavour} flavour
 * @param {string} path
 */
function normalize({ sep, unify, rootOf }, path) {
  validateString(path, 'path');
  const text = unify(path);
  const { device, isAbsolute, length } = rootOf(text);
  const rest = collapse(text.slice(length), sep, isAbsolute) || (isAbsolute ? '' : '.');
  return device + (isAbsolute ? sep : '') + rest + (rest && text.endsWith(sep) ? sep : '');
}

/**
 * @param {Flavour} flavour
 * @param {string[]} paths
 */
function join(flavour, paths) {
  for (let i = 0; i < paths.length; i++) {
    if (typeof paths[i] !== 'string') validateString(paths[i], 'path');
  }
  return normalize(flavour, (paths.includes('') ? paths.filter(Boolean) : paths).join(flavour.sep));
}

/**
 * On Windows, path.posix sees it with slashes and no drive.
 * @param {string} sep
 */
function currentFolder(sep) {
  const folder = process.cwd();
  if (sep !== '/' || process.platform !== 'win32') return folder;
  return folder.slice(folder.indexOf('\\')).replaceAll('\\', '/');
}

/**
 * Works from the last path back to the working directory, until it has a root. On Windows that may
 * come in two halves: "\a" has no drive, and "C:a" is not absolute.
 * @param {Flavour} flavour
 * @param {string[]} paths
 */
function resolve({ sep, unify, rootOf, fold }, paths) {
  let device = '';
  let rest = '';
  let isAbsolute = false;
  for (let i = paths.length - 1; i >= -1 && !(isAbsolute && (device || sep === '/')); i--) {
    const path = i < 0 ? currentFolder(sep) : paths[i];
    if (typeof path !== 'string') validateString(path, `paths[${i}]`);
    const text = unify(path);
    const root = rootOf(text);
    if (root.device && device && fold(root.device) !== fold(device)) continue;
    device ||= root.device;
    if (!isAbsolute) rest = text.slice(root.length) + sep + rest;
    isAbsolute ||= root.isAbsolute;
  }
  return device + sep + collapse(rest, sep, true);
}

/**
 * @param {Flavour} flavour
 * @param {string} from
 * @param {string} to
 */
function relative(flavour, from, to) {
  const { sep, fold } = flavour;
  validateString(from, 'from');
  validateString(to, 'to');
  const start = resolve(flavour, [from]);
  const end = resolve(flavour, [to]);
  const up = start.split(sep).filter(Boolean);
  const down = end.split(sep).filter(Boolean);
  let common = 0;
  while (common < up.length && fold(up[common]) === fold(down[common] ?? '')) common++;
  if (common === 0 && sep !== '/' && up.length > 0 && down.length > 0) return end; // another drive
  return up.fill('..').slice(common).concat(down.slice(common)).join(sep);
}

/**
 * Where the last name lies: after `start` characters that are never part of it, and before any
 * separators at the end.
 * @param {string} text
 * @param {string} sep
 * @param {number} start
 */
function lastName(text, sep, start) {
  let end = text.length;
  while (end > start && text[end - 1] === sep) end--;
  return { start: end > start ? Math.max(text.lastIndexOf(sep, end - 1) + 1, start) : start, end };
}

/** @type {(path: string, rootLength: number, nameStart: number) => string} */
function folderOf(path, rootLength, nameStart) {
  return path.slice(0, nameStart > rootLength ? nameStart - 1 : rootLength);
}

/**
 * @param {Flavour} flavour
 * @param {string} path
 */
function dirname({ sep, unify, rootOf }, path) {
  validateString(path, 'path');
  const text = unify(path);
  const { length } = rootOf(text);
  return folderOf(path, length, lastName(text, sep, length).start) || '.';
}

/**
 * @param {Flavour} flavour
 * @param {string} path
 */
function parse({ sep, unify, rootOf }, path) {
  validateString(path, 'path');
  const text = unify(path);
  const { length } = rootOf(text);
  const { start, end } = lastName(text, sep, length);
  const base = path.slice(start, end);
  const ext = extensionOf(base);
  return {
    root: path.slice(0, length),
    dir: folderOf(path, length, start),
    base,
    ext,
    name: base.slice(0, base.length - ext.length),
  };
}

/**
 * @param {Flavour} flavour
 * @param {string} path
 * @param {string} [suffix]
 */
function basename({ sep, unify, rootOf }, path, suffix) {
  if (suffix !== undefined) validateString(suffix, 'suffix');
  validateString(path, 'path');
  const text = unify(path);
  const { device } = rootOf(text);
  const { start, end } = lastName(text, sep, device.length === 'C:'.length ? device.length : 0);
  const base = path.slice(start, end);
  if (!suffix || !base.endsWith(suffix)) return base;
  return suffix === base && suffix !== path ? base : base.slice(0, -suffix.length);
}

/** @param {string} base */
function extensionOf(base) {
  const dot = base.lastIndexOf('.');
  return dot > 0 && base !== '..' ? base.slice(dot) : '';
}

/**
 * @param {string} sep
 * @param {{root?: string, dir?: string, base?: string, name?: string, ext?: string}} parts
 */
function format(sep, parts) {
  validateObject(parts, 'pathObject');
  const { root, ext } = parts;
  const extension = ext && ext[0] !== '.' ? `.${ext}` : ext || '';
  const base = parts.base || `${parts.name || ''}${extension}`;
  const directory = parts.dir || root;
  if (!directory) return base;
  return directory === root ? directory + base : directory + sep + base;
}

/** @param {Flavour} flavour */
function makePathModule(flavour) {
  return {
    resolve: (/** @type {string[]} */ ...paths) => resolve(flavour, paths),
    normalize: (/** @type {string} */ path) => normalize(flavour, path),
    /** @param {string} path */
    isAbsolute(path) {
      validateString(path, 'path');
      return flavour.rootOf(flavour.unify(path)).isAbsolute;
    },
    join: (/** @type {string[]} */ ...paths) => join(flavour, paths),
    /** @type {(from: string, to: string) => string} */
    relative: (from, to) => relative(flavour, from, to),
    toNamespacedPath: (/** @type {string} */ path) => path,
    dirname: (/** @type {string} */ path) => dirname(flavour, path),
    /** @type {(path: string, suffix?: string) => string} */
    basename: (path, suffix) => basename(flavour, path, suffix),
    extname: (/** @type {string} */ path) => extensionOf(basename(flavour, path)),
    format: (/** @type {object} */ parts) => format(flavour.sep, parts),
    parse: (/** @type {string} */ path) => parse(flavour, path),
    sep: flavour.sep,
    delimiter: flavour.delimiter,
    /** @returns {any} */
    get win32() {
      return require('./win32.js');
    },
    /** @returns {any} */
    get posix() {
      return require('./posix.js');
    },
  };
}

module.exports = { makePathModule };
