// What Tab offers. Only a chain of plain names is looked up, so pressing it calls no function.
'use strict';

const { compileScript } = require('../module/binding');
const { declaredNames } = require('./evaluate.js');

const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;
const KEYWORDS = (
  'async await break catch class const continue else false finally for function instanceof let ' +
  'new null return switch this throw true try typeof while'
).split(' ');
/** Listing the keys of something longer would list every index. */
const LONGEST_LISTED = 10000;

/** @param {any} value */
function propertiesOf(value) {
  if (value === undefined || value === null) return [];
  const names = [];
  let object = Object(value);
  const isIndexed = typeof value === 'string' || Array.isArray(value) || ArrayBuffer.isView(value);
  if (isIndexed && object.length > LONGEST_LISTED) object = Object.getPrototypeOf(object);
  for (; object; object = Object.getPrototypeOf(object)) {
    names.push(Object.getOwnPropertyNames(object));
  }
  return names.flat().filter((name) => NAME.test(name));
}

/** @param {string[]} chain */
function namesAfter(chain) {
  if (chain.length === 0) return [...propertiesOf(globalThis), ...declaredNames, ...KEYWORDS];
  if (!chain.every((name) => NAME.test(name))) return [];
  try {
    return propertiesOf(compileScript(chain.join('.'), 'completion').call(globalThis));
  } catch {
    return [];
  }
}

/** @type {(line: string, commands: string[]) => [string[], string]} */
function complete(line, commands) {
  const typed = /[\p{L}\d_$.]*$/u.exec(line)?.[0] ?? '';
  const stem = typed.slice(0, typed.lastIndexOf('.') + 1);
  const isCommand = /^\s*\.\w*$/.test(line);
  const names = isCommand ? commands : namesAfter(stem.split('.').slice(0, -1));
  const words = [...new Set(names)].map((name) => stem + name);
  return [words.filter((word) => word.startsWith(typed)).sort(), typed];
}

module.exports = { complete };
