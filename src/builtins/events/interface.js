// What the classes that Node takes from the web have in common.
'use strict';

/** The key of a function that gives deep equality the state that an instance keeps hidden. */
const COMPARED = Symbol('compared');

/**
 * Gives the class its toStringTag, and makes its members enumerable, as Web IDL has them.
 * @param {Function} Class
 * @param {(instance: any) => object} [summarize] the properties that util.inspect shows
 * @param {(instance: any) => unknown} [compared] what deep equality goes by
 */
function declareInterface(Class, summarize, compared = summarize) {
  const { prototype } = Class;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (name !== 'constructor') Object.defineProperty(prototype, name, { enumerable: true });
  }
  Object.defineProperty(prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
  if (compared) Object.defineProperty(prototype, COMPARED, { value: compared });
  if (!summarize) return;

  Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), {
    /** @type {(depth: number | null, options: object, inspect: Function) => string} */
    value(depth, options, inspect) {
      const { name } = this.constructor;
      if (depth !== null && depth < 0) return name;
      return `${name} ${inspect(summarize(this), options)}`;
    },
    writable: true,
    configurable: true,
  });
}

/** @type {(method: string, values: unknown[], count: number) => void} */
function requireArguments(method, values, count) {
  if (values.length >= count) return;
  const found = values.length > 0 ? `only ${values.length}` : 0;
  throw new TypeError(
    `${method}: ${count} argument${count > 1 ? 's' : ''} required, but ${found} found.`,
  );
}

module.exports = { COMPARED, declareInterface, requireArguments };
