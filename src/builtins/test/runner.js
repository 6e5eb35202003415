// The tree of tests and suites, and the order in which it runs: one at a time, as declared.
'use strict';

const { AsyncLocalStorage } = require('../async_hooks/async_hooks.js');
const { validateFunction } = require('../errors/validate.js');
const { now } = require('../process/binding');
const { TestContext } = require('./context.js');
const { createReporter } = require('./reporters.js');

const HOOKS = ['before', 'after', 'beforeEach', 'afterEach'];
const NEVER_SETTLED = 'Promise resolution is still pending but the event loop has already resolved';

/** @typedef {{type: string, error: any, isCancelled?: boolean}} Failure */

/** Holds the Test whose code is running, so that an uncaught exception fails the right one. */
const running = new AsyncLocalStorage();

/**
 * A function with a second parameter says when it is done by calling that.
 * @type {(body: Function, context: object) => Promise<unknown>}
 */
async function call(body, context) {
  if (body.length < 2) return body.call(context, context);
  return new Promise((resolve, reject) => {
    /** @param {unknown} error */
    const done = (error) => queueMicrotask(() => (error ? reject : resolve)(error));
    const result = body.call(context, context, done);
    if (typeof result?.then !== 'function') return;
    result.then(undefined, () => {}); // this failure is the one to report
    reject(new Error('passed a callback but also returned a Promise'));
  });
}

class Test {
  /** @type {Test[]} */
  children = [];
  /** @type {Record<string, Function[]>} */
  hooks = Object.fromEntries(HOOKS.map((name) => [name, /** @type {Function[]} */ ([])]));
  /** @type {string[]} */
  notes = [];
  /** @type {Failure | undefined} */
  failure;
  duration = 0;
  hasStarted = false;
  hasEnded = false;
  controller = new (require('../events/abort.js').AbortController)();
  context = new TestContext(this);
  /** @type {Promise<unknown>} settles when the last child so far has ended */
  queue = Promise.resolve();
  /** @type {(value?: unknown) => void} stops waiting for the body */
  interrupt = () => {};

  /**
   * @param {Test | undefined} parent
   * @param {string} name
   * @param {any} options
   * @param {Function} [body]
   * @param {boolean} [isSuite]
   */
  constructor(parent, name, options, body, isSuite) {
    this.parent = parent;
    this.name = name;
    /** @type {Record<string, any>} */
    this.options = { timeout: parent?.isSuite ? parent.options.timeout : undefined, ...options };
    this.body = body;
    this.isSuite = isSuite;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : -1;
    /** @type {number} */
    this.number = parent?.children.push(this);
  }

  /** @type {(values: any[], isSuite: boolean, flags?: object) => Promise<unknown>} */
  declare(values, isSuite, flags) {
    if (this.hasEnded) return root.declare(values, isSuite, flags);
    const [name, options, body] = ['string', 'object', 'function'].map((type) =>
      values.find((value) => typeof value === type),
    );
    const title = name || options?.name || body?.name || '<anonymous>';
    const child = new Test(this, title, { ...options, ...flags }, body, isSuite);
    if (isSuite) child.collect();
    this.queue = this.queue.then(() => running.run(child, () => child.run()));
    return this.isSuite ? Promise.resolve() : this.queue;
  }

  /** A suite's function runs at once, and only declares. Its tests wait for its turn. */
  collect() {
    const { body = () => {}, context } = this;
    this.queue = new Promise((resolve) => (this.begin = resolve));
    this.declared =
      this.options.skip || running.run(this, () => this.try(() => body.call(context, context)));
  }

  /** @type {(name: string, hook: Function) => void} */
  addHook(name, hook) {
    validateFunction(hook, 'fn');
    this.hooks[name].push(hook);
  }

  /** @type {(type: string, error: unknown, isCancelled?: boolean) => void} */
  fail(type, error, isCancelled) {
    this.failure ??= { type, error, isCancelled };
    this.interrupt();
  }

  /** @type {(type: string, reason: unknown) => void} */
  cancel(type, reason) {
    if (this.hasEnded) return;
    for (const child of this.children) child.cancel('cancelledByParent', reason);
    if (this.parent) this.fail(type, reason, true);
    this.controller.abort();
  }

  /** @param {() => unknown} work */
  async try(work, type = 'testCodeFailure') {
    try {
      await work();
    } catch (error) {
      this.fail(type, error);
    }
  }

  /**
   * Waits for the work, or for the test to fail in some other way.
   * @type {(work: () => unknown, type?: string) => Promise<unknown>}
   */
  attempt(work, type) {
    return new Promise((resolve) => {
      this.interrupt = resolve;
      this.try(work, type).then(resolve);
    });
  }

  /** @param {Function[]} hooks */
  async runHooks(hooks, { context } = /** @type {Test} */ (this)) {
    for (const hook of hooks) await this.attempt(() => call(hook, context), 'hookFailed');
  }

  /** @type {(name: string) => Function[]} */
  inherited(name) {
    const { parent } = this;
    if (!parent) return [];
    const lists = [parent.inherited(name), parent.hooks[name]];
    return (name === 'afterEach' ? lists.reverse() : lists).flat();
  }

  async runSuite() {
    await this.attempt(() => this.declared);
    if (!this.failure) await this.runHooks(this.hooks.before.splice(0));
    if (this.failure) this.abandonChildren();
    this.begin();
    await this.queue;
  }

  async runBody() {
    await this.runHooks(this.inherited('beforeEach'));
    const { timeout = Infinity, signal } = this.options;
    const abort = () => this.cancel('testAborted', signal.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    const giveUp = () => this.cancel('testTimeoutFailure', `test timed out after ${timeout}ms`);
    const timer = timeout < Infinity ? setTimeout(giveUp, timeout) : undefined;
    if (this.options.plan !== undefined) this.context.plan(this.options.plan);
    if (this.body && !this.failure) await this.attempt(() => call(this.body, this.context));
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    await this.try(() => TestContext.checkPlan(this.context));
    this.abandonChildren();
    await this.queue;
    await this.runHooks(this.inherited('afterEach'));
  }

  abandonChildren() {
    const reason = 'test did not finish before its parent and was cancelled';
    for (const child of this.children) child.cancel('cancelledByParent', reason);
  }

  async run() {
    const { parent } = this;
    if (parent.hooks.before.length > 0) await this.runHooks(parent.hooks.before.splice(0), parent);
    const start = now();
    reporter.start(this);
    if (this.isSuite && !this.options.skip) await this.runSuite();
    else if (!this.options.skip && !this.failure) await this.runBody();
    await this.runHooks(this.hooks.after);
    this.context.mock.reset();
    const failed = this.children.filter((child) => child.failure && !child.options.todo).length;
    if (failed > 0) this.fail('subtestsFailed', `${failed} subtest${failed > 1 ? 's' : ''} failed`);
    if (this.failure && !this.options.todo) process.exitCode = 1;
    this.duration = now() - start;
    this.hasEnded = true;
    reporter.end(this);
    if (parent === root) setImmediate(cleanUpIfDone);
  }
}

/** @type {Test} */
let root;
/** @type {ReturnType<typeof createReporter>} */
let reporter;

/** @type {(type: string) => (error: unknown) => void} */
const blame = (type) => (error) => {
  /** @type {Test | undefined} */
  let test = running.getStore();
  for (let next = root; !running.getStore() && next;) {
    next = next.children.find((child) => !child.hasEnded);
    test = next ?? test;
  }
  if (test && !test.hasEnded) return test.fail(type, error);
  root.notes.push(`Error: after its test had ended, there was an ${type}: ${String(error)}`);
  process.exitCode = 1;
};

/** The file's `after` hooks cannot wait for the loop to end: they close what holds it open. */
function cleanUpIfDone() {
  if (!root.children.at(-1).hasEnded) return;
  root.queue = root.queue.then(() => root.runHooks(root.hooks.after.splice(0)));
}

async function finish() {
  root.cancel('cancelledByParent', NEVER_SETTLED);
  await root.queue;
  await root.runHooks(root.hooks.after.splice(0));
  if (root.failure) blame(root.failure.type)(root.failure.error);
  root.duration = now();
  reporter.summarize(root);
}

/** @returns {Test} */
function currentTest() {
  if (!root) {
    root = new Test(undefined, '<root>', {});
    reporter = createReporter();
    process.on('uncaughtException', blame('uncaughtException'));
    process.on('unhandledRejection', blame('unhandledRejection'));
    process.once('beforeExit', finish);
  }
  return running.getStore() ?? root;
}

module.exports = { HOOKS, currentTest };
