// Runs the program that the command line named: a file, source text, or standard input.
'use strict';

const binding = require('./binding');
const Module = require('./module.js');
const path = require('../path/path.js');
const { packageFolders, readSource } = require('./resolve.js');
const { directory, scriptArguments, settings } = require('../process/binding');

const inputType = settings && require('./settings.js').inputType;

/**
 * The program, if it is in no file.
 * @type {{name: string, source: string} | undefined}
 */
let inline;

/** @param {string} file */
function runFile(file) {
  const folder = directory(); // path would ask `process`, which most scripts never need
  scriptArguments[0] = path.resolve(typeof folder === 'string' ? folder : '', file);
  Module._load(scriptArguments[0], null, true);
}

/**
 * Code that is in no file runs as a global script. It gets what a module has as globals, and each
 * of Node's modules too, by name.
 * @param {string} name
 */
function defineGlobals(name) {
  const filename = path.resolve(name);
  const module = Object.assign(new Module(name), {
    filename,
    paths: packageFolders(path.dirname(filename)),
  });
  const load = Module.createRequire(filename);
  for (const id of Module.builtinModules) {
    if (id.includes('/') || id[0] === '_' || id in globalThis) continue;
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(globalThis, id, { value, writable: true });
    Object.defineProperty(globalThis, id, { get: () => load(id), set, configurable: true });
  }
  const { exports } = module;
  Object.assign(globalThis, { module, exports, require: load, __filename: name, __dirname: '.' });
}

/** @param {string} source */
function runSource(source, name = '[eval]') {
  inline = { name, source };
  if (inputType === 'module') return require('./loader.js').runMain(name, source);
  let script;
  try {
    script = binding.compileScript(source, name);
  } catch (error) {
    if (inputType || !require('./detect.js').failedForBeingModule(error, source, name)) throw error;
    return require('./loader.js').runMain(name, source);
  }
  defineGlobals(name);
  return script.call(globalThis);
}

/** @param {string} source */
function printSource(source) {
  if (inputType === 'module') {
    const { codedError } = require('../errors/errors.js');
    throw codedError(Error, 'ERR_EVAL_ESM_CANNOT_PRINT', '--print cannot be used with ESM input');
  }
  require('../console/console.js').log(runSource(source));
}

function runRepl() {
  require('../repl/session.js').runSession();
}

function runStdin() {
  runSource(readSource(), '[stdin]');
}

/**
 * The text of a script, for an error report; undefined if it cannot be had.
 * @param {string} filename
 */
function sourceOf(filename) {
  if (filename === inline?.name) return inline.source;
  const source = binding.kindOf(filename) === 'file' ? binding.readSource(filename) : undefined;
  return typeof source === 'string' ? source : undefined;
}

module.exports = {
  defineGlobals,
  printSource,
  runFile,
  runRepl,
  runSource,
  runStdin,
  sourceOf,
};
