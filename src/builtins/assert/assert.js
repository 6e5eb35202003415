// The `assert` module. An assertion that holds loads nothing of what describes a failure.
'use strict';

const { defineLazily } = require('../util/lazy.js');

/** @type {any} */
let equality;

/** @type {(name: string) => (a: unknown, b: unknown) => boolean} */
const deep = (name) => (a, b) => (equality ??= require('../util/deep_equal.js'))[name](a, b);
const errors = () => require('../errors/errors.js');
const failures = () => require('./assertion_error.js');

/** @type {(a: unknown, b: unknown) => boolean} */
// eslint-disable-next-line eqeqeq -- assert.equal is defined by ==
const isLooselyEqual = (a, b) => a == b || Object.is(a, b);

/**
 * Makes assert.ok. There are two, since the strict one carries other methods.
 * @param {string} name
 * @returns {any}
 */
function makeOk(name) {
  /** @param {...any} values the value, and a message */
  function ok(...values) {
    if (values[0]) return;
    const { raise } = failures();
    const explain = () => {
      if (values.length === 0) return 'No value argument passed to `assert.ok()`';
      const call = require('./source.js').sourceOfCall(ok);
      return call && `The expression evaluated to a falsy value:\n\n  ${call}\n`;
    };
    raise(ok, values[1], { actual: values[0], expected: true, operator: '==' }, explain);
  }
  return Object.defineProperty(ok, 'name', { value: name });
}

/**
 * Makes an assertion that takes (actual, expected, message).
 * @param {string} name
 * @param {(actual: unknown, expected: unknown) => boolean} compare
 * @param {boolean} wanted what `compare` must say
 * @param {string} [operator]
 */
function makeComparison(name, compare, wanted, operator = name) {
  /** @param {...any} values */
  function comparison(...values) {
    if (values.length < 2) throw errors().missingArgs('actual', 'expected');
    if (compare(values[0], values[1]) === wanted) return;
    failures().raise(comparison, values[2], { actual: values[0], expected: values[1], operator });
  }
  return Object.defineProperty(comparison, 'name', { value: name });
}

/**
 * Makes an assertion that takes (string, regexp, message).
 * @param {string} operator
 * @param {boolean} wanted
 */
function makeMatch(operator, wanted) {
  /** @type {(actual: unknown, expected: RegExp, message?: unknown) => void} */
  function match(actual, expected, message) {
    if (require('../util/kind.js').kindOf(expected) !== 'RegExp') {
      throw errors().invalidArgType('regexp', 'RegExp', expected);
    }
    if (typeof actual === 'string' && (expected.exec(actual) !== null) === wanted) return;
    const explain = () => require('./messages.js').describeMatch(actual, expected, wanted);
    failures().raise(match, message, { actual, expected, operator }, explain);
  }
  return Object.defineProperty(match, 'name', { value: operator });
}

/** @param {...any} values a message, or the deprecated (actual, expected, message, operator) */
function fail(...values) {
  if (values.length < 2)
    return failures().raise(fail, values[0], { operator: 'fail' }, () => 'Failed');
  const [actual, expected, message, operator = values.length === 2 ? '!=' : 'fail'] = values;
  return failures().raise(fail, message, { actual, expected, operator });
}

/** @param {any} value */
function ifError(value) {
  if (value === null || value === undefined) return;
  const hasMessage = typeof value === 'object' && typeof value.message === 'string';
  const shown = hasMessage
    ? value.message || value.constructor?.name
    : require('../util/inspect.js').inspect(value);
  /** @type {object} */
  const details = { actual: value, expected: null, operator: 'ifError' };
  failures().raise(ifError, `ifError got unwanted exception: ${shown}`, details);
}

const assert = makeOk('ok');
const shared = {
  ok: assert,
  fail,
  ifError,
  strictEqual: makeComparison('strictEqual', Object.is, true),
  notStrictEqual: makeComparison('notStrictEqual', Object.is, false),
  deepStrictEqual: makeComparison('deepStrictEqual', deep('isDeepStrictEqual'), true),
  notDeepStrictEqual: makeComparison('notDeepStrictEqual', deep('isDeepStrictEqual'), false),
  match: makeMatch('match', true),
  doesNotMatch: makeMatch('doesNotMatch', false),
  strict: makeOk('strict'),
};

Object.assign(assert, shared, {
  equal: makeComparison('equal', isLooselyEqual, true, '=='),
  notEqual: makeComparison('notEqual', isLooselyEqual, false, '!='),
  deepEqual: makeComparison('deepEqual', deep('isDeepEqual'), true),
  notDeepEqual: makeComparison('notDeepEqual', deep('isDeepEqual'), false),
});

Object.assign(shared.strict, shared, {
  equal: shared.strictEqual,
  notEqual: shared.notStrictEqual,
  deepEqual: shared.deepStrictEqual,
  notDeepEqual: shared.notDeepStrictEqual,
});

for (const holder of [assert, shared.strict]) {
  defineLazily(holder, failures, ['AssertionError']);
  defineLazily(holder, () => require('./call_tracker.js'), ['CallTracker']);
  defineLazily(holder, () => require('./throws.js'), [
    'throws',
    'doesNotThrow',
    'rejects',
    'doesNotReject',
  ]);
}

module.exports = assert;
