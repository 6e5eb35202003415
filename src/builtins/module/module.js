// CommonJS: `require`, `module` and `exports`. This is also node:module.
'use strict';

const binding = require('./binding');
const path = require('../path/path.js');
const {
  declaredFormat,
  isPath,
  packageFolders,
  readJson,
  readSource,
  resolve,
} = require('./resolve.js');

const builtin = () => require('./builtin.js');

/** @type {Module | undefined} */
let mainModule;

/** @type {typeof import('./hooks.js') | undefined} once a script has asked for node:module */
let hooks;

/**
 * What each `require` from each folder led to.
 * @type {Record<string, string>}
 */
const resolved = Object.create(null);

class Module {
  /** @type {Record<string, Module>} */
  static _cache = Object.create(null);

  /** @type {Record<string, (module: Module, filename: string) => void>} */
  static _extensions = {
    '.js'(module, filename) {
      // A package's `type` does not speak for what is required under some other ending.
      const isScript = module === mainModule || /\.[cm]?js$/.test(filename);
      const format = isScript ? declaredFormat(filename) : undefined;
      module._compile(readSource(filename), filename, format);
    },
    '.json'(module, filename) {
      module.exports = readJson(filename);
    },
    '.node'(module, filename) {
      /** @type {any} */ (require('../process/process.js')).dlopen(module, filename);
    },
  };

  /**
   * @param {string} id
   * @param {Module | null} [parent]
   */
  constructor(id = '', parent = null) {
    this.id = id;
    this.path = path.dirname(id);
    /** @type {any} */
    this.exports = {};
    /** @type {string | null} */
    this.filename = null;
    this.loaded = false;
    /** @type {Module[]} */
    this.children = [];
    /** @type {string[]} */
    this.paths = [];
    /** @type {Module | null} */
    this.parent = parent;
    Object.defineProperty(this, 'parent', { enumerable: false });
    parent?.children?.push(this);
  }

  /** @param {string} filename */
  load(filename) {
    locate(this, filename);
    Module._extensions[extensionOf(filename)](this, filename);
    this.loaded = true;
  }

  /** @param {string} request */
  require(request) {
    if (typeof request !== 'string' || request === '') refuseRequest(request);
    return Module._load(request, this, false);
  }

  /** @type {(source: string, filename: string, format?: string) => unknown} */
  _compile(source, filename, format) {
    const run = compileUnlessModule(source, filename, format);
    if (!run) return loadAsModule(this, source, filename);
    const { exports } = this;
    return run.call(exports, exports, makeRequire(this), this, filename, path.dirname(filename));
  }

  /** @type {(request: string, parent: Module | null, isMain?: boolean) => any} */
  static _load(request, parent, isMain) {
    const exports = isMain ? undefined : builtin().requireBuiltin(request);
    if (exports !== undefined) return Module._cache[request]?.exports ?? exports; // a mock, if any

    // A module is in the cache before it runs, so in a cycle the other gets its unfinished exports.
    const filename = resolveOnce(request, parent, isMain);
    const cached = Module._cache[filename];
    if (cached) {
      if (parent?.children?.includes(cached) === false) parent.children.push(cached);
      return cached.exports;
    }
    if (!isMain && builtin().isBuiltin(filename)) return builtin().requireBuiltin(filename);
    const module = (Module._cache[filename] = new Module(filename, parent));
    if (isMain) mainModule = Object.assign(module, { id: '.' });
    try {
      module.load(filename);
    } finally {
      if (!module.loaded) {
        delete Module._cache[filename];
        if (parent) parent.children &&= parent.children.filter((child) => child !== module);
      }
    }
    return module.exports;
  }

  /**
   * @param {string} request
   * @param {Module | null} parent
   * @param {boolean} [isMain]
   * @param {{paths?: string[]}} [options]
   * @returns {string}
   */
  static _resolveFilename(request, parent, isMain, options) {
    if (!isMain && builtin().isBuiltin(request)) return request;
    const paths = options?.paths;
    const starts =
      paths === undefined ? foldersToSearch(request, parent) : foldersFrom(paths, request);
    const found = resolve(request, parent?.filename, starts, Object.keys(Module._extensions));
    if (!found) throw notFound(request, parent);
    return found;
  }

  /** @type {(request: string, parent: Module | null) => string[] | null} */
  static _resolveLookupPaths(request, parent) {
    return builtin().isBuiltin(request) ? null : foldersToSearch(request, parent);
  }

  static get globalPaths() {
    return globalFolders();
  }

  /** @param {string} folder */
  static _nodeModulePaths(folder) {
    return packageFolders(path.resolve(folder));
  }

  static syncBuiltinESMExports() {
    require('./foreign.js').syncBuiltinExports();
  }

  /** @param {string | URL} filename */
  static createRequire(filename) {
    const name = String(filename);
    const file = name.startsWith('file:') ? require('../url/files.js').fileURLToPath(name) : name;
    if (!path.isAbsolute(file)) {
      const reason = 'must be a file URL object, file URL string, or absolute path string';
      throw require('../errors/errors.js').invalidArgValue('filename', filename, reason);
    }
    const module = new Module(file);
    locate(module, file.endsWith(path.sep) ? path.join(file, 'index.js') : file);
    return makeRequire(module);
  }

  /** @param {string} request */
  static isBuiltin(request) {
    return builtin().isBuiltin(request);
  }

  static get builtinModules() {
    return require('./node_names.js').slice();
  }

  static Module = Module;
}

/** @type {(module: Module, filename: string) => void} */
function locate(module, filename) {
  module.filename = filename;
  module.path = path.dirname(filename);
  module.paths = packageFolders(module.path);
}

/**
 * A tool may pass a parent of its own making, which has no `path` to tell it from another.
 * @type {(request: string, parent: Module | null, isMain?: boolean) => string}
 */
function resolveOnce(request, parent, isMain) {
  if (!parent?.path) return Module._resolveFilename(request, parent, isMain);
  const key = `${parent.path}\0${request}`;
  if (resolved[key] in Module._cache) return resolved[key];
  return (resolved[key] = Module._resolveFilename(request, parent, isMain));
}

/**
 * The longest that has a loader, such as `.spec.js` before `.js`.
 * @param {string} filename
 */
function extensionOf(filename) {
  const start = filename.lastIndexOf(path.sep) + 2; // a dot at the start only hides the file
  for (let dot = start - 1; (dot = filename.indexOf('.', dot + 1)) >= 0;) {
    if (Module._extensions[filename.slice(dot)]) return filename.slice(dot);
  }
  return '.js';
}

/** @type {(source: string, filename: string, format?: string) => Function | undefined} */
function compileUnlessModule(source, filename, format) {
  const wrapped = format !== 'module' && hooks?.compileIfRewrapped(source, filename);
  if (wrapped) return wrapped;
  try {
    return format === 'module' ? undefined : binding.compileCommonJs(source, filename);
  } catch (error) {
    if (format || !require('./detect.js').failedForBeingModule(error, source, filename))
      throw error;
    return undefined;
  }
}

/** @type {(module: Module, source: string, filename: string) => void} */
function loadAsModule(module, source, filename) {
  const loader = require('./loader.js');
  delete Module._cache[filename]; // it has no unfinished exports to show in a cycle
  if (module === mainModule) {
    mainModule = undefined;
    loader.runMain(filename, source);
  } else {
    module.exports = loader.requireModule(filename, source, module.parent?.filename);
    Module._cache[filename] = module;
  }
}

/** The folders that NODE_PATH names, which come after every node_modules. */
function globalFolders() {
  const env = /** @type {any} */ (require('../process/process.js')).env;
  return (env.NODE_PATH ?? '').split(path.delimiter).filter(Boolean);
}

/** @type {(request: string, parent: Module | null) => string[]} */
function foldersToSearch(request, parent) {
  if (isPath(request)) return [parent?.filename ? path.dirname(parent.filename) : '.'];
  return [...(parent?.paths ?? []), ...globalFolders()];
}

/** @type {(paths: string[], request: string) => string[]} */
function foldersFrom(paths, request) {
  if (!Array.isArray(paths)) {
    throw require('../errors/errors.js').invalidArgValue('options.paths', paths);
  }
  return isPath(request) ? paths : [...paths.flatMap(Module._nodeModulePaths), ...globalFolders()];
}

/** @param {unknown} request */
function refuseRequest(request) {
  require('../errors/validate.js').validateString(request, 'id');
  throw require('../errors/errors.js').invalidArgValue('id', request, 'must be a non-empty string');
}

/** @type {(request: string, parent: Module | null) => Error} */
function notFound(request, parent) {
  const requireStack = [];
  for (let module = parent; module; module = module.parent) requireStack.push(module.filename);
  const chain = parent ? `\nRequire stack:\n- ${requireStack.join('\n- ')}` : '';
  const error = new Error(`Cannot find module '${request}'${chain}`);
  return Object.assign(error, { code: 'MODULE_NOT_FOUND', requireStack });
}

/** @param {string} request */
function checked(request) {
  require('../errors/validate.js').validateString(request, 'request');
  return request;
}

/** @param {Module} module */
function makeRequire(module) {
  /** @param {string} request */
  const require = (request) => module.require(request);
  /** @type {(request: string, options?: {paths?: string[]}) => string} */
  const resolve = (request, options) =>
    Module._resolveFilename(checked(request), module, false, options);
  /** @param {string} request */
  const paths = (request) => Module._resolveLookupPaths(checked(request), module);
  require.resolve = Object.assign(resolve, { paths });
  require.main = mainModule;
  require.extensions = Module._extensions;
  require.cache = Module._cache;
  return require;
}

/** Readies the class to be node:module, which few scripts ask for. */
function publish() {
  if (hooks) return Module;
  hooks = require('./hooks.js');
  // Only what is enumerable can be imported by name.
  for (const name of Object.getOwnPropertyNames(Module)) {
    if (!(name in Function) && name !== 'publish')
      Object.defineProperty(Module, name, { enumerable: true });
  }
  return Object.assign(Module, hooks.members);
}

module.exports = Object.defineProperty(Module, 'publish', { value: publish });
