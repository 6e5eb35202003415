// Runs what was typed. Each input is a script of its own, and scripts share their declarations.
'use strict';

const { outline, runUntilBreak } = require('./binding');
const { compileScript } = require('../module/binding');

/** The input is not wrong, but unfinished. */
class Recoverable extends SyntaxError {
  /** @param {unknown} error */
  constructor(error) {
    super();
    this.err = error;
  }
}

/** @type {Set<string>} every `let`, `const` and `class` so far: they are not on globalThis */
const declaredNames = new Set();

/** @type {(source: string) => import('./binding').Statement[]} */
const statementsOf = (source) => outline(`async function input() {${source}\n}`);

/**
 * The message of the syntax error, if there is one.
 * @type {(source: string) => string | undefined}
 */
function objectionTo(source) {
  try {
    compileScript(source, 'input');
    return undefined;
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/**
 * More text can only change the parser's objection if it had reached the end. So we ask it again
 * with endings that close a comment, a string or a call, or that are certain to be wrong.
 * @param {string} source
 */
function isUnfinished(source) {
  const start = /\bawait\b/.test(source) ? `async function input() {${source}` : source;
  if (start !== source && objectionTo(`${start}\n}`) === undefined) return false;
  const objection = objectionTo(start);
  if (objection === undefined) return false;
  if (objection === 'Unexpected end of input') return true;
  if (!/^(Invalid or unexpected token|missing \)|Missing (\}|catch))/.test(objection)) return false;
  const endings = ['\n*/', '\n)', '\n}', '\nfinally {}', '\n"', "\n'"];
  return endings.some((ending) => objectionTo(start + ending) !== objection);
}

/**
 * A static block allows no `await` of its own, but allows it in the functions that it holds.
 * @param {string} source
 */
function mayAwait(source) {
  return /\bawait\b/.test(source) && objectionTo(`(class { static {${source}\n} })`) !== undefined;
}

/** @param {string} statement an expression, perhaps with a semicolon and comments after it */
function returning(statement) {
  const expressions = [statement, statement.replace(/;(\s|\/\/.*|\/\*[^]*?\*\/)*$/, '')];
  const candidates = expressions.map((expression) => `return [(${expression}\n)]`);
  return candidates.find((code) => !objectionTo(`async () => {${code}}`)) ?? statement;
}

/**
 * Only a function can await, and its variables end with it. So the declarations move out in front:
 *
 *     const a = await f(); a + 1      let a; (async () => { 0, a = await f(); return [a + 1] })()
 *
 * The result is in an array, so that a promise is shown and not waited for.
 * @param {string} source
 */
function wrapAwait(source) {
  const statements = statementsOf(source);
  /** @type {string[]} */
  const outside = [];
  const inside = statements.map(({ kind, text, names }, index) => {
    const isLast = index === statements.length - 1;
    if (kind === 'expression' && isLast) return returning(text);
    if (kind === 'expression' || kind === 'other') return text;
    if (kind === 'function') {
      outside.push(text);
      return '';
    }
    if (names.length > 0) outside.push(`${kind === 'var' ? 'var' : 'let'} ${names};`);
    return `0, ${kind === 'class' ? `${names[0]} = ${text}` : text.slice(kind.length)}`;
  });
  return `${outside.join('')}(async () => {${inside.join(';')};return []})()`;
}

/** @param {string} input */
function preferObject(input) {
  const asExpression = `(${input.trimEnd()}\n)`;
  const looksLikeObject = /^\s*\{/.test(input) && !/;\s*$/.test(input);
  return looksLikeObject && !objectionTo(`async () => ${asExpression}`) ? asExpression : input;
}

/** @type {(source: string, name: string) => {run: Function, awaits: boolean}} */
function compile(source, name) {
  const awaits = mayAwait(source);
  const run = compileScript(awaits ? wrapAwait(source) : source, name);
  for (const { names } of statementsOf(source)) names.forEach((one) => declaredNames.add(one));
  return { run, awaits };
}

/**
 * The callback gets one argument for an exception, and two for a result.
 * @type {(input: string, context: object, name: string, callback: Function) => void}
 */
function evaluate(input, context, name, callback) {
  const source = preferObject(input.replace(/^#!.*/, ''));
  let compiled;
  let result;
  try {
    compiled = compile(source, name);
    result = runUntilBreak(compiled.run);
  } catch (error) {
    const isOpenObject = /^\s*\{/.test(source) && isUnfinished(`(${source}`);
    callback(!compiled && (isUnfinished(source) || isOpenObject) ? new Recoverable(error) : error);
    return;
  }
  if (!compiled.awaits) callback(null, result);
  else result.then((/** @type {unknown[]} */ box) => callback(null, box[0]), callback);
}

module.exports = { Recoverable, declaredNames, evaluate };
