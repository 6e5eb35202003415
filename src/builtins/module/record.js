// A module as the language sees it: its names, and how they are tied to those of other modules.
// Finding and reading files is loader.js's job, and running them is evaluate.js's.
'use strict';

const binding = require('./binding');

/**
 * @typedef {() => any} Reader gives the present value of one exported variable
 * @typedef {{specifier: string, line: number, attributes: Record<string, string>}} Request
 * @typedef {{request?: number, line?: number, imported?: string}} Origin
 *   An index into the requests, and a name there. With no name, that module's namespace.
 * @typedef {Origin & {name?: string, read?: Reader}} Export With no name, `export *`.
 * @typedef {{hasAwait: boolean, requests: Request[], imports: Origin[], exports: Export[]}} Outline
 * @typedef {Generator<any, void, any>} Steps a module as engine/syntax/lower_module.c writes it
 */

/** What two `export *` give when they disagree about a name. */
const AMBIGUOUS = () => {};

class ModuleRecord {
  /** @type {'new' | 'linked' | 'evaluating' | 'awaiting' | 'evaluated'} */
  status = 'new';
  /** @type {ModuleRecord[]} one for each request */
  dependencies = [];
  /** @type {import('./locate.js').Place[] | undefined} where the loader found them */
  places;
  /** @type {Map<string, Export>} */
  #named = new Map();
  /** @type {Export[]} */
  #stars = [];
  /** @type {Map<string, ModuleRecord[]> | undefined} */
  #offers;
  /** @type {object | undefined} */
  #namespace;
  /** @type {object | undefined} */
  #meta;

  /**
   * @param {{url: string, filename: string, format?: string}} place
   * @param {Steps} steps
   * @param {() => object} [createMeta]
   */
  constructor({ url, filename, format }, steps, createMeta) {
    this.url = url;
    this.filename = filename;
    this.format = format;
    this.steps = steps;
    this.readMeta = () => (this.#meta ??= createMeta());
    /** @type {Outline} */
    this.outline = steps.next().value;
    for (const entry of this.outline.exports) {
      if (entry.name === undefined) this.#stars.push(entry);
      else this.#named.set(entry.name, entry);
    }
  }

  /**
   * ResolveExport
   * @param {string} name
   * @param {Array<[ModuleRecord, string]>} asked so far, since re-exports may go round in a circle
   * @returns {Reader | undefined}
   */
  findExport(name, asked = []) {
    const entry = this.#named.get(name);
    if (entry?.read) return entry.read;
    if (!entry && (name === 'default' || this.#stars.length === 0)) return undefined;
    if (asked.some((pair) => pair[0] === this && pair[1] === name)) return undefined;
    asked.push([this, name]);
    if (entry) return this.#follow(entry, asked);
    let found;
    for (const source of this.#sourcesOf(name)) {
      const read = source.findExport(name, asked);
      if (read && found && read !== found) return AMBIGUOUS;
      found ??= read;
    }
    return found;
  }

  /** GetExportedNames, but with any `default` that lies behind an `export *`. */
  #names() {
    const names = new Set();
    /** @type {Set<ModuleRecord>} */
    const sources = new Set([this]);
    for (const source of sources) {
      for (const name of source.#named.keys()) names.add(name);
      for (const { request } of source.#stars) sources.add(source.dependencies[request]);
    }
    return names;
  }

  /**
   * Which `export *` may lead to a name. An index of icons has thousands, too many to ask each.
   * @param {string} name
   */
  #sourcesOf(name) {
    if (this.#stars.length === 1) return [this.dependencies[this.#stars[0].request]];
    if (!this.#offers) {
      this.#offers = new Map();
      for (const { request } of this.#stars) {
        const source = this.dependencies[request];
        for (const offered of source.#names()) {
          if (!this.#offers.get(offered)?.push(source)) this.#offers.set(offered, [source]);
        }
      }
    }
    return this.#offers.get(name) ?? [];
  }

  /** @type {(origin: Origin, asked?: Array<[ModuleRecord, string]>) => Reader | undefined} */
  #follow({ request, imported }, asked) {
    if (request === undefined) return this.readMeta;
    const source = this.dependencies[request];
    return imported === undefined ? source.readNamespace : source.findExport(imported, asked);
  }

  /**
   * The reader that an import or a re-export leads to. Throws if there is none.
   * @param {Origin} origin
   */
  requireReader(origin) {
    const read = this.#follow(origin);
    if (read && read !== AMBIGUOUS) return read;
    const { specifier } = this.outline.requests[origin.request];
    const name = origin.imported;
    const subject = `The requested module '${specifier}'`;
    let message = `${subject} does not provide an export named '${name}'`;
    if (read) {
      message = `${subject} contains conflicting star exports for name '${name}'`;
    } else if (this.dependencies[origin.request].format === 'commonjs') {
      message =
        `Named export '${name}' not found. ${subject} is a CommonJS ` +
        'module, which may not support all module.exports as named exports.\n' +
        `Import it whole instead:\n\nimport pkg from '${specifier}';\nconst { ${name} } = pkg;\n`;
    }
    throw binding.pointAt(new SyntaxError(message), this.filename, origin.line);
  }

  /** Every export that is not ambiguous, by name. */
  readers() {
    /** @type {Map<string, Reader>} */
    const readers = new Map();
    for (const name of this.#names()) {
      const read = this.findExport(name);
      if (read && read !== AMBIGUOUS) readers.set(name, read);
    }
    return readers;
  }

  readNamespace = () => (this.#namespace ??= createNamespace(this.readers()));
}

/** @param {Map<string, Reader>} readers */
function createNamespace(readers) {
  const namespace = binding.createNamespace();
  for (const name of [...readers.keys()].sort()) {
    Object.defineProperty(namespace, name, { get: readers.get(name), enumerable: true });
  }
  Object.defineProperty(namespace, Symbol.toStringTag, { value: 'Module' });
  return Object.preventExtensions(namespace);
}

/**
 * The records that `root` leads to through those that are `wanted`, each after its dependencies.
 * @type {(root: ModuleRecord, wanted: (record: ModuleRecord) => boolean) => ModuleRecord[]}
 */
function graphOf(root, wanted) {
  const seen = new Set();
  /** @type {ModuleRecord[]} */
  const records = [];
  /** @param {ModuleRecord} record */
  const visit = (record) => {
    if (seen.has(record) || !wanted(record)) return;
    seen.add(record);
    for (const dependency of record.dependencies) visit(dependency);
    records.push(record);
  };
  visit(root);
  return records;
}

/**
 * Hands every import in the graph its reader. If one has none, throws and changes nothing.
 * @param {ModuleRecord} root
 */
function link(root) {
  const records = graphOf(root, (record) => record.status === 'new');
  const readers = records.map((record) => {
    for (const entry of record.outline.exports) {
      if (entry.imported !== undefined) record.requireReader(entry);
    }
    return record.outline.imports.map((entry) => record.requireReader(entry));
  });
  records.forEach((record, index) => {
    record.steps.next(readers[index]);
    record.status = 'linked';
  });
}

module.exports = { ModuleRecord, createNamespace, graphOf, link };
