// FormData: the fields of a form, each a string or a File.
'use strict';

const { Blob, File } = require('../buffer/blob.js');
const { declareInterface } = require('../events/interface.js');
const { declareIterable, requireArguments } = require('./pairs.js');

/** @typedef {[string, string | File]} Entry */

/** @type {(method: string, values: any[], count?: number) => string} */
function readName(method, values, count = 1) {
  requireArguments(`FormData.${method}`, values, count);
  return /** @type {any} */ (`${values[0]}`).toWellFormed();
}

/** @type {(method: string, values: any[]) => Entry} */
function readEntry(method, values) {
  const name = readName(method, values, 2);
  const [, value, filename] = values;
  if (value instanceof File && filename === undefined) return [name, value];
  if (value instanceof Blob) {
    const { type, lastModified } = /** @type {any} */ (value);
    return [name, new File([value], filename ?? 'blob', { type, lastModified })];
  }
  if (values.length === 2) return [name, /** @type {any} */ (`${value}`).toWellFormed()];
  throw new TypeError(
    `Failed to execute '${method}' on 'FormData': parameter 2 is not of type 'Blob'`,
  );
}

class FormData {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Map<string, Entry[]>} */
  #byName = new Map();

  static {
    declareIterable(this, (form) => form.#entries);
    declareInterface(this, (form) => {
      const names = Array.from(form.#byName.keys());
      const show = (/** @type {unknown[]} */ all) => (all.length > 1 ? all : all[0]);
      return Object.fromEntries(names.map((name) => [name, show(form.getAll(name))]));
    });
  }

  /** @param {...unknown} values a name, a value, and perhaps the name of a file */
  append(...values) {
    this.#add(readEntry('append', values));
  }

  /** @param {Entry} entry */
  #add(entry) {
    this.#entries.push(entry);
    if (!this.#byName.get(entry[0])?.push(entry)) this.#byName.set(entry[0], [entry]);
  }

  /** @param {Entry[]} leaving in their order */
  #remove(leaving) {
    let position = 0;
    for (const entry of leaving) {
      position = this.#entries.indexOf(entry, position);
      this.#entries.splice(position, 1);
    }
  }

  /** @param {...unknown} values a name */
  delete(...values) {
    const name = readName('delete', values);
    this.#remove(this.#byName.get(name) ?? []);
    this.#byName.delete(name);
  }

  /** @param {...unknown} values a name */
  get(...values) {
    const name = readName('get', values);
    return this.#byName.get(name)?.[0][1] ?? null;
  }

  /** @param {...unknown} values a name */
  getAll(...values) {
    const name = readName('getAll', values);
    return this.#byName.get(name)?.map((entry) => entry[1]) ?? [];
  }

  /** @param {...unknown} values a name */
  has(...values) {
    return this.get(readName('has', values)) !== null;
  }

  /** @param {...unknown} values a name, a value, and perhaps the name of a file */
  set(...values) {
    const entry = readEntry('set', values);
    const named = this.#byName.get(entry[0]);
    if (!named) return this.#add(entry);
    named[0][1] = entry[1];
    return this.#remove(named.splice(1));
  }
}

module.exports = { FormData };
