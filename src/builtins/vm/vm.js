// node:vm: runs source text, either globally or with an object standing in for the globals.
//
// A context here is a `with` statement, not a realm. It shares Array, Object and the rest with the
// program, and keeps nothing out: it is no sandbox.
'use strict';

const { checkScript, compileScript } = require('../module/binding');
const { codedError, invalidArgType } = require('../errors/errors.js');
const { validateArray, validateObject, validateString } = require('../errors/validate.js');

/** @typedef {string | {filename?: string, timeout?: number}} Options */

/** What Node adds to the language's globals, and a new context should therefore not show. */
const HOST_GLOBALS = (
  'process global Buffer require module exports performance fetch structuredClone queueMicrotask ' +
  'setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate'
).split(' ');

const NAME = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`;
const ASSIGNED = RegExp(
  String.raw`(?<![\p{ID_Continue}$])${NAME}(?=\s*=(?![=>])|\s+(?:in|of)\b)`,
  'gu',
);
const FUNCTIONS = RegExp(String.raw`\bfunction[\s*]+(${NAME})\s*\(`, 'gu');

/** @type {WeakSet<object>} */
const contexts = new WeakSet();

/** @param {Options} [options] */
function filenameOf(options = {}) {
  if (typeof options === 'string') return options;
  validateObject(options, 'options');
  if (options.timeout !== undefined) {
    throw codedError(Error, 'ERR_FEATURE_UNAVAILABLE_ON_PLATFORM', 'Rondo has no vm timeout');
  }
  return options.filename ?? 'evalmachine.<anonymous>';
}

/** @param {object} [object] */
function createContext(object = {}) {
  validateObject(object, 'contextObject');
  contexts.add(object);
  return object;
}

/** @param {object} object */
function isContext(object) {
  validateObject(object, 'object');
  return contexts.has(object);
}

/**
 * The object of the `with`. It claims the names that the source may assign, so that they become
 * properties of the context. Any other name is one of the program's globals, or not defined.
 * @type {(context: any, source: string) => object}
 */
function scopeOf(context, source) {
  const claimed = new Set(['globalThis', ...HOST_GLOBALS, ...(source.match(ASSIGNED) ?? [])]);
  return new Proxy(context, {
    has: (_, /** @type {string} */ name) => name in context || claimed.has(name),
    get(_, /** @type {string} */ name) {
      if (name in context || HOST_GLOBALS.includes(name)) return context[name];
      return name === 'globalThis' ? context : Reflect.get(globalThis, name);
    },
  });
}

// What eval declares lands in the function around the `with`, so `declared` looks there for it.
const RUNNER = `(function () {
  arguments[0].declared = (name) => eval(name);
  with (arguments[0].scope) return eval(arguments[0].source);
})`;

/** @type {(source: string, context: any, filename: string) => unknown} */
function evaluateIn(source, context, filename) {
  /** @type {{scope: object, source: string, declared?: (code: string) => unknown}} */
  const job = { scope: scopeOf(context, source), source };
  const result = /** @type {Function} */ (compileScript(RUNNER, filename)()).call(context, job);
  for (const [, name] of source.matchAll(FUNCTIONS)) {
    const value = job.declared(`typeof ${name} === 'function' && ${name}`);
    if (value && value !== Reflect.get(globalThis, name)) context[name] = value;
  }
  return result;
}

class Script {
  #source;
  #filename;
  /** @type {Function | undefined} */
  #run;

  /**
   * @param {string} source
   * @param {Options} [options]
   */
  constructor(source, options) {
    this.#source = `${source}`;
    this.#filename = filenameOf(options);
    checkScript(this.#source, this.#filename);
  }

  /** @param {Options} [options] */
  runInThisContext(options) {
    filenameOf(options);
    this.#run ??= compileScript(this.#source, this.#filename);
    return this.#run.call(globalThis);
  }

  /** @type {(context: object, options?: Options) => unknown} */
  runInContext(context, options) {
    if (!isContext(context)) throw invalidArgType('contextifiedObject', 'vm.Context', context);
    filenameOf(options);
    return evaluateIn(this.#source, context, this.#filename);
  }

  /** @type {(object?: object, options?: Options) => unknown} */
  runInNewContext(object, options) {
    return this.runInContext(createContext(object), options);
  }
}

/** @type {(source: string, options?: Options) => unknown} */
function runInThisContext(source, options) {
  return new Script(source, options).runInThisContext();
}

/** @type {(source: string, context: object, options?: Options) => unknown} */
function runInContext(source, context, options) {
  return new Script(source, options).runInContext(context);
}

/** @type {(source: string, object?: object, options?: Options) => unknown} */
function runInNewContext(source, object, options) {
  return new Script(source, options).runInNewContext(object);
}

/** @type {(source: string, parameters?: string[]) => Function} */
function compileFunction(source, parameters = []) {
  validateString(source, 'code');
  validateArray(parameters, 'params');
  return Function(...parameters, source);
}

module.exports = {
  Script,
  compileFunction,
  createContext,
  isContext,
  runInContext,
  runInNewContext,
  runInThisContext,
};
