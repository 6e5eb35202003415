// FormData: the fields of a form, each a string or a File.
'use strict';

const { Blob, File } = require('../buffer/blob.js');
const { declareInterface, requireArguments } = require('../events/interface.js');
const { PairList, declareIterable } = require('../url/pair_list.js');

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
  #list = new PairList([]);

  static {
    declareIterable(this, (form) => form.#list);
    declareInterface(
      this,
      (form) => {
        const show = (/** @type {unknown[]} */ all) => (all.length > 1 ? all : all[0]);
        const names = Array.from(new Set(form.keys()));
        return Object.fromEntries(names.map((name) => [name, show(form.getAll(name))]));
      },
      (form) => [...form],
    );
  }

  /** @param {...unknown} values a name, a value, and perhaps the name of a file */
  append(...values) {
    this.#list.append(...readEntry('append', values));
  }

  /** @param {...unknown} values a name */
  delete(...values) {
    this.#list.delete(readName('delete', values));
  }

  /** @param {...unknown} values a name */
  get(...values) {
    return this.#list.get(readName('get', values));
  }

  /** @param {...unknown} values a name */
  getAll(...values) {
    return this.#list.getAll(readName('getAll', values));
  }

  /** @param {...unknown} values a name */
  has(...values) {
    return this.#list.get(readName('has', values)) !== null;
  }

  /** @param {...unknown} values a name, a value, and perhaps the name of a file */
  set(...values) {
    this.#list.set(...readEntry('set', values));
  }
}

module.exports = { FormData };
