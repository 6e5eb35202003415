// What a value was created as. Unlike its prototype or its toStringTag, a script cannot fake this.
'use strict';

const { kindOf } = require('./binding');

/**
 * The class of each kind of boxed primitive.
 * @type {Record<string, {prototype: {valueOf(): unknown}} | undefined>}
 */
const boxes = Object.assign(Object.create(null), { Boolean, Number, String, Symbol });

/**
 * The primitive inside a box such as `new Number(1)`, whatever a script did to its `valueOf`.
 * @param {object} box
 */
function unbox(box) {
  return boxes[kindOf(box)]?.prototype.valueOf.call(box);
}

/** @param {unknown} value */
function isError(value) {
  return value instanceof Error || kindOf(value) === 'Error';
}

module.exports = { boxes, isError, kindOf, unbox };
