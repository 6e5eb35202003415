// Makes a puzzle from a seed and a level. It writes only the script: the search finds the answers.
//
// A teacher hands out a seed and expects the class to see one puzzle, so what a seed makes is a
// stored format. tests/quiz/generated.txt holds a sample; new kinds of puzzle need new levels.
'use strict';

/**
 * A way to put code off. `body` writes the statements inside it.
 * @typedef {(writer: Writer, body: () => string[]) => string[]} Shape
 */

/** @param {string[]} lines */
const indent = (lines) => lines.map((line) => `  ${line}`);

/** @type {(before: string, body: string[], after: string) => string[]} */
function callback(before, body, after) {
  if (body.length === 1) return [`${before}() => ${body[0].slice(0, -1)}${after}`];
  return [`${before}() => {`, ...indent(body), `}${after}`];
}

/** @type {(before: string, after?: string) => Shape} */
const plain =
  (before, after = ');') =>
  (_, body) =>
    callback(before, body(), after);

/** @type {(first: (writer: Writer) => string[]) => Shape} */
const chain = (first) => (writer, body) => [
  'Promise.resolve()',
  ...indent([...callback('.then(', first(writer), ')'), ...callback('.then(', body(), ');')]),
];

/** @type {(awaited: string) => Shape} */
const asyncCall = (awaited) => (writer, body) => [
  '(async () => {',
  ...indent([writer.log(), `await ${awaited};`, ...body()]),
  '})();',
];

// The delays lie far apart, so that `node` on a busy machine still agrees.
/** @type {Record<string, Shape>} */
const SHAPES = {
  timeout: plain('setTimeout(', ', 0);'),
  later: plain('setTimeout(', ', 400);'),
  then: plain('Promise.resolve().then('),
  tick: plain('process.nextTick('),
  microtask: plain('queueMicrotask('),
  immediate: plain('setImmediate('),
  read: plain('fs.readFile(__filename, '),
  stat: plain('fs.stat(__filename, '),
  unref: plain('setTimeout(', ', 200).unref();'),
  chain: chain((writer) => [writer.log()]),
  returned: chain((writer) => [writer.log(), 'return Promise.resolve();']),
  await: asyncCall('null'),
  awaitAsync: asyncCall('(async () => Promise.resolve())()'),
  executor: (writer, body) => [
    'new Promise((resolve) => {',
    ...indent(['resolve();', writer.log()]),
    ...callback('}).then(', body(), ');'),
  ],
};

// Every puzzle has each of its level's `sure` shapes, and others by chance.
const LEVELS = [
  { lines: 5, depth: 1, sure: ['timeout', 'then'], others: ['tick', 'later'] },
  {
    lines: 7,
    depth: 2,
    sure: ['tick', 'timeout'],
    others: ['then', 'tick', 'microtask', 'executor'],
  },
  {
    lines: 8,
    depth: 2,
    sure: ['await', 'chain'],
    others: ['tick', 'await', 'microtask', 'timeout'],
  },
  {
    lines: 9,
    depth: 2,
    sure: ['read', 'immediate', 'returned'],
    others: ['timeout', 'tick', 'await', 'immediate'],
  },
  {
    lines: 11,
    depth: 3,
    sure: ['stat', 'awaitAsync', 'unref', 'chain'],
    others: ['immediate', 'timeout', 'later', 'tick', 'microtask'],
  },
];

class Writer {
  #letters = 0;

  /**
   * @param {number} seed
   * @param {number} level
   */
  constructor(seed, level) {
    this.state = seed ^ Math.imul(level, 0x632be5ab);
    this.level = LEVELS[level - 1];
    this.owed = [...this.level.sure];
  }

  /**
   * A Weyl sequence, scrambled so that neighbouring seeds have nothing in common.
   * @param {number} count
   */
  below(count) {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % count;
  }

  log() {
    return `console.log('${String.fromCharCode(65 + this.#letters++)}');`;
  }

  /** Whether there is room for more than what is owed. */
  get hasRoom() {
    return this.#letters + this.owed.length < this.level.lines - 1;
  }

  /** @type {(depth: number) => string[]} */
  statement(depth) {
    const { others } = this.level;
    const pays = this.owed.length > 0 && (!this.hasRoom || this.below(2) === 0);
    const name = pays
      ? this.owed.splice(this.below(this.owed.length), 1)[0]
      : others[this.below(others.length)];
    return SHAPES[name](this, () => this.body(depth + 1));
  }

  /** @param {number} depth */
  body(depth) {
    const lines = [this.log()];
    while (depth < this.level.depth && this.hasRoom && this.below(depth + 1) === 0) {
      lines.push(...this.statement(depth));
    }
    return lines;
  }

  script() {
    const lines = [];
    let hasPlainLine = false;
    while (this.hasRoom || this.owed.length > 0) {
      lines.push(...this.statement(0));
      if (!hasPlainLine && this.below(3) === 0) hasPlainLine = lines.push(this.log()) > 0;
    }
    if (!hasPlainLine) lines.push(this.log());
    const needsFiles = lines.some((line) => line.includes('fs.'));
    return [...(needsFiles ? ["const fs = require('fs');", ''] : []), ...lines, ''].join('\n');
  }
}

/** @type {(seed: number, level: number) => string} */
const generate = (seed, level) => new Writer(seed, level).script();

module.exports = { LEVEL_COUNT: LEVELS.length, generate };
