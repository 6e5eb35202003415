// The bytes of v8.serialize, as Node 20 writes them, so that either can read the other's.
//
// After a header comes one value: a tag, and what that tag calls for. Counts and lengths take seven
// bits from each byte, the lowest first. An object that comes again is replaced by its number.
'use strict';

const { Buffer } = require('../buffer/buffer.js');

const HEADER = [0xff, 15];

const TAGS = {
  padding: '\0',
  undefined: '_',
  null: '0',
  true: 'T',
  false: 'F',
  hole: '-',
  integer: 'I', // doubled, and odd if it is negative
  double: 'N',
  latin1: '"',
  utf16le: 'c',
  seen: '^',
  Object: 'o', // keys and values, `objectEnd`, how many keys
  objectEnd: '{',
  dense: 'A', // length, items, other keys and values, `denseEnd`, how many keys, length
  denseEnd: '$',
  sparse: 'a', // the same, with no items
  sparseEnd: '@',
  Map: ';', // keys and values, `mapEnd`, how many of both
  mapEnd: ':',
  Set: "'",
  setEnd: ',',
  Date: 'D',
  RegExp: 'R',
  Number: 'n',
  String: 's',
  trueObject: 'y',
  falseObject: 'x',
  ArrayBuffer: 'B',
  view: '\\', // its place in VIEWS, and its bytes
  Error: 'r', // one of ERRORS unless it is plain, ERROR_FIELDS with their values, `errorEnd`
  errorEnd: '.',
};

/** @type {any[]} */
const VIEWS = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array];
VIEWS.push(Uint32Array, Float32Array, Float64Array, DataView, Buffer);

/** @type {Record<string, ErrorConstructor>} */
const ERRORS = {
  E: EvalError,
  R: RangeError,
  F: ReferenceError,
  S: SyntaxError,
  T: TypeError,
  U: URIError,
};

/** @type {Record<string, string>} */
const ERROR_FIELDS = { m: 'message', c: 'cause', s: 'stack' };

// Each has the bit of its place.
const REGEXP_FLAGS = 'gimyusldv';

module.exports = { ERRORS, ERROR_FIELDS, HEADER, REGEXP_FLAGS, TAGS, VIEWS };
