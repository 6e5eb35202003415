// From what a script passes to `require`, to the real path of a file.
'use strict';

const binding = require('./binding');
const path = require('../path/path.js');

/** @param {string} [filename] standard input if there is none */
function readSource(filename) {
  const source = binding.readSource(filename);
  if (typeof source === 'string') return source;
  throw require('../errors/errors.js').systemError(source, 'open', { path: filename });
}

/** @param {string} filename */
function readJson(filename) {
  const source = readSource(filename);
  try {
    return JSON.parse(source);
  } catch (error) {
    error.message = `${filename}: ${error.message}`;
    throw error;
  }
}

/** @type {(base: string, endings: string[]) => string | undefined} */
function findFile(base, endings) {
  const ending = endings.find((candidate) => binding.kindOf(base + candidate) === 'file');
  return ending === undefined ? undefined : binding.realPath(base + ending);
}

/**
 * What a package.json says about modules.
 * @typedef {object} Package
 * @property {string} folder
 * @property {string} manifest the path of the package.json
 * @property {string} [name]
 * @property {string} [main]
 * @property {string} [type]
 * @property {any} [exports]
 * @property {any} [imports]
 */

/** @type {Record<string, Package | undefined>} by folder */
const packages = Object.create(null);

/** @param {string} manifest */
function parseManifest(manifest) {
  try {
    return JSON.parse(readSource(manifest)) ?? {};
  } catch (error) {
    error.message = `Error parsing ${manifest}: ${error.message}`;
    throw Object.assign(error, { path: manifest });
  }
}

/** @param {string} folder */
function readPackage(folder) {
  if (packages[folder]) return packages[folder];
  const manifest = `${folder}${folder.endsWith(path.sep) ? '' : path.sep}package.json`;
  if (binding.kindOf(manifest) !== 'file') return undefined;
  const { name, main, type, exports, imports } = parseManifest(manifest);
  packages[folder] = { folder, manifest, name, type, exports, imports };
  if (typeof main === 'string' && main !== '') packages[folder].main = main;
  return packages[folder];
}

/** @type {Record<string, Package | undefined>} by folder */
const scopes = Object.create(null);

/**
 * The package that the files in a folder belong to.
 * @param {string} folder
 * @returns {Package | undefined}
 */
function findScope(folder) {
  if (folder in scopes || folder.endsWith(`${path.sep}node_modules`)) return scopes[folder];
  const parent = path.dirname(folder);
  const found = readPackage(folder) ?? (parent === folder ? undefined : findScope(parent));
  if (found) scopes[folder] = found;
  return found;
}

/**
 * 'module' or 'commonjs', if the file's name or its package says which.
 * @param {string} filename
 */
function declaredFormat(filename) {
  if (filename.endsWith('.mjs')) return 'module';
  if (filename.endsWith('.cjs')) return 'commonjs';
  const type = findScope(path.dirname(filename))?.type;
  return type === 'module' || type === 'commonjs' ? type : undefined;
}

/** @type {(folder: string, extensions: string[]) => string | undefined} */
function findMain(folder, extensions) {
  const main = readPackage(folder)?.main;
  const base = main && path.resolve(folder, main);
  const found =
    base && (findFile(base, ['', ...extensions]) ?? findFile(path.join(base, 'index'), extensions));
  return found ?? findFile(path.join(folder, 'index'), extensions);
}

/** @type {Record<string, string[]>} by folder */
const searchOrders = Object.create(null);

/**
 * The node_modules folders that a file in `folder` may take packages from, the nearest first.
 * @param {string} folder
 * @returns {string[]}
 */
function packageFolders(folder) {
  if (!(folder in searchOrders)) {
    const parent = path.dirname(folder);
    const own = path.basename(folder) === 'node_modules' ? [] : [path.join(folder, 'node_modules')];
    searchOrders[folder] = parent === folder ? own : own.concat(packageFolders(parent));
  }
  return searchOrders[folder].slice(); // a script may change its module's
}

/** @param {string} request */
function partsOf(request) {
  return request.replaceAll(path.sep, '/').split('/');
}

/** @param {string} request */
function isPath(request) {
  const [first] = partsOf(request);
  return first === '.' || first === '..' || path.isAbsolute(request);
}

/** @param {string} specifier such as `name/file.js` or `@scope/name` */
function splitSpecifier(specifier) {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return { name, subpath: `.${specifier.slice(name.length)}` };
}

/** @type {(missing: string, owner: Package, advice?: string) => Error} */
function brokenPackage(missing, owner, advice = '') {
  const error = new Error(`Cannot find module '${missing}'${advice}`);
  return Object.assign(error, { code: 'MODULE_NOT_FOUND', path: owner.manifest });
}

/**
 * Asks the package's `imports` or `exports`, whose word is final.
 * @type {(owner: Package, name: string, filename: string) => string}
 */
function findMapped(owner, name, filename) {
  const { resolveExports, resolveImports } = require('./packages.js');
  const asker = { filename, condition: 'require' };
  const target = name[0] === '#' ? resolveImports(name, asker) : resolveExports(owner, name, asker);
  const found = path.isAbsolute(target) ? findFile(target, ['']) : target;
  if (!found) throw brokenPackage(target, owner);
  return found;
}

/** @type {(start: string, request: string, extensions: string[]) => string | undefined} */
function findFileOrFolder(start, request, extensions) {
  const base = path.resolve(start, request);
  const namesFolder = ['', '.', '..'].includes(partsOf(request).at(-1));
  const file = namesFolder ? undefined : findFile(base, ['', ...extensions]);
  const found = file ?? findMain(base, extensions);
  const owner = found ? undefined : readPackage(base);
  if (!owner?.main) return found;
  const advice = '. Please verify that the package.json has a valid "main" entry';
  throw brokenPackage(path.resolve(base, owner.main), owner, advice);
}

/**
 * @param {string} request
 * @param {string | undefined} filename of the module that asks
 * @param {string[]} starts the folders to look in
 * @param {string[]} extensions to try, in order
 */
function resolve(request, filename, starts, extensions) {
  const { name, subpath } = isPath(request) ? { name: '', subpath: '' } : splitSpecifier(request);
  const scope = name && filename ? findScope(path.dirname(filename)) : undefined;
  if (request[0] === '#' && scope?.imports != null) return findMapped(scope, request, filename);
  if (scope?.name === name && scope.exports != null) return findMapped(scope, subpath, filename);
  for (const start of starts) {
    if (name && binding.kindOf(start) !== 'directory') continue;
    const owner = name ? readPackage(path.resolve(start, name)) : undefined;
    if (owner?.exports != null) return findMapped(owner, subpath, filename);
    const found = findFileOrFolder(start, request, extensions);
    if (found) return found;
  }
  return undefined;
}

module.exports = {
  declaredFormat,
  findFile,
  findMain,
  findScope,
  isPath,
  packageFolders,
  readJson,
  readPackage,
  readSource,
  resolve,
  splitSpecifier,
};
