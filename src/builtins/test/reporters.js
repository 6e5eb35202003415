// Prints results as they come: ticks and crosses on a terminal, and TAP anywhere else.
'use strict';

const { inspect } = require('../util/inspect.js');

/** @typedef {any} Test as in runner.js */

const OUTCOMES = ['pass', 'fail', 'cancelled', 'skipped', 'todo'];

/** @type {(margin: string, lines: string[]) => void} */
function print(margin, lines) {
  for (const line of lines.flatMap((text) => text.split('\n'))) {
    process.stdout.write(`${margin}${line}\n`);
  }
}

/** @param {Test} test */
function outcomeOf({ options, failure }) {
  if (options.skip) return 'skipped';
  if (options.todo) return 'todo';
  return failure?.isCancelled ? 'cancelled' : failure ? 'fail' : 'pass';
}

/** @param {Test} test */
function directiveOf({ options: { skip, todo } }) {
  const reason = typeof (skip || todo) === 'string' ? ` ${skip || todo}` : '';
  return skip || todo ? ` # ${skip ? 'SKIP' : 'TODO'}${reason}` : '';
}

/** @param {Test} test */
const millisecondsOf = (test) => Number(test.duration.toFixed(6));

/** @type {(test: Test) => Test[]} */
const descendantsOf = (test) => [...test.children, ...test.children.flatMap(descendantsOf)];

/** @param {Test} root */
function totalsOf(root) {
  const all = descendantsOf(root);
  const outcomes = all.filter((test) => !test.isSuite).map(outcomeOf);
  return [
    ...root.notes,
    `tests ${outcomes.length}`,
    `suites ${all.length - outcomes.length}`,
    ...OUTCOMES.map((name) => `${name} ${outcomes.filter((outcome) => outcome === name).length}`),
    `duration_ms ${millisecondsOf(root)}`,
  ];
}

/** @type {(key: string, value: unknown) => string[]} */
function yamlField(key, value) {
  if (value === undefined) return [];
  const text = typeof value === 'string' && value.includes('\n') ? value : inspect(value);
  return [
    text.includes('\n') ? `${key}: |-${`\n${text}`.replaceAll('\n', '\n  ')}` : `${key}: ${text}`,
  ];
}

/** @param {{type: string, error: any}} failure */
function yamlFailure({ type, error }) {
  const {
    message = error,
    code = 'ERR_TEST_FAILURE',
    name,
    expected,
    actual,
    operator,
  } = Object(error);
  const frames = error?.stack?.match?.(/(?<=^ +at ).*/gm);
  const fields = {
    failureType: type,
    error: message,
    code,
    name: name === 'Error' ? undefined : name,
  };
  const stack = frames ? [`stack: |-\n  ${frames.join('\n  ')}`] : [];
  const entries = Object.entries({ ...fields, expected, actual, operator });
  return [...entries.flatMap(([key, value]) => yamlField(key, value)), ...stack];
}

/** @param {string} name */
const escapeForTap = (name) => name.replace(/[\\#]/g, '\\$&').replaceAll('\n', '\\n');

/** A test is announced only once it or a child has a result, so its own output comes first. */
class Reporter {
  /** @type {Test[]} */
  #unannounced = [];

  /** @param {Test} test */
  start(test) {
    this.#unannounced.push(test);
  }

  takeUnannounced() {
    return this.#unannounced.splice(0);
  }
}

class TapReporter extends Reporter {
  #header = ['TAP version 13'];

  /** @param {Test} test */
  end(test) {
    const margin = '    '.repeat(test.depth);
    print('', this.#header.splice(0));
    for (const { depth, name } of this.takeUnannounced()) {
      print('    '.repeat(depth), [`# Subtest: ${escapeForTap(name)}`]);
    }
    if (test.children.length > 0) print(`${margin}    `, [`1..${test.children.length}`]);
    const verdict = `${test.failure ? 'not ok' : 'ok'} ${test.number}`;
    print(margin, [`${verdict} - ${escapeForTap(test.name)}${directiveOf(test)}`]);
    print(`${margin}  `, [
      '---',
      `duration_ms: ${millisecondsOf(test)}`,
      ...(test.isSuite ? ["type: 'suite'"] : []),
      ...(test.failure ? yamlFailure(test.failure) : []),
      '...',
    ]);
    print(`${margin}# `, test.notes);
  }

  /** @param {Test} root */
  summarize(root) {
    print('', [...this.#header, `1..${root.children.length}`]);
    print('# ', totalsOf(root));
  }
}

class SpecReporter extends Reporter {
  /** @param {Test} test */
  end(test) {
    const { failure } = test;
    const margin = '  '.repeat(test.depth);
    for (const parent of this.takeUnannounced()) {
      if (parent !== test) print('  '.repeat(parent.depth), [`▶ ${parent.name}`]);
    }
    const mark = test.options.skip ? '﹣' : failure ? '✖' : '✔';
    print(margin, [`${mark} ${test.name} (${millisecondsOf(test)}ms)${directiveOf(test)}`]);
    if (failure && failure.type !== 'subtestsFailed')
      print(`${margin}  `, [inspect(failure.error)]);
    print(`${margin}ℹ `, test.notes);
  }

  /** @param {Test} root */
  summarize(root) {
    print('ℹ ', totalsOf(root));
  }
}

function createReporter() {
  return process.stdout.isTTY ? new SpecReporter() : new TapReporter();
}

module.exports = { createReporter };
