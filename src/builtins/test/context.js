// The `t` that a test's function is passed.
'use strict';

const { MockTracker } = require('./mock.js');

class TestContext {
  #test;
  #mock = new MockTracker();
  /** @type {number | undefined} how many assertions and subtests there should be */
  #planned;
  #counted = 0;

  /** @param {any} test */
  constructor(test) {
    this.#test = test;
  }

  get name() {
    return this.#test.name;
  }

  get fullName() {
    const { parent } = this.#test;
    return parent?.parent ? `${parent.context.fullName} > ${this.name}` : this.name;
  }

  get signal() {
    return this.#test.controller.signal;
  }

  get mock() {
    return this.#mock;
  }

  /** The functions of node:assert, which here count towards the plan. */
  get assert() {
    const functions = Object.entries(require('../assert/assert.js'));
    const counting = functions.map(([name, check]) => [
      name,
      (/** @type {unknown[]} */ ...values) => (this.#counted++, check(...values)),
    ]);
    return Object.fromEntries(counting);
  }

  /** @param {number} count */
  plan(count) {
    this.#planned = count;
  }

  /** @param {TestContext} context */
  static checkPlan(context) {
    if (context.#planned === undefined || context.#planned === context.#counted) return;
    throw `plan expected ${context.#planned} assertions but received ${context.#counted}`;
  }

  /** @param {...unknown} values a name, options and a function, each optional */
  test(...values) {
    this.#counted++;
    return this.#test.declare(values, false);
  }

  /** @param {string} message */
  diagnostic(message) {
    this.#test.notes.push(`${message}`);
  }

  /** @param {string} [reason] */
  skip(reason) {
    this.#test.options.skip = reason ?? true;
  }

  /** @param {string} [reason] */
  todo(reason) {
    this.#test.options.todo = reason ?? true;
  }

  /** @param {Function} hook */
  before(hook) {
    this.#test.addHook('before', hook);
  }

  /** @param {Function} hook */
  after(hook) {
    this.#test.addHook('after', hook);
  }

  /** @param {Function} hook */
  beforeEach(hook) {
    this.#test.addHook('beforeEach', hook);
  }

  /** @param {Function} hook */
  afterEach(hook) {
    this.#test.addHook('afterEach', hook);
  }
}

module.exports = { TestContext };
