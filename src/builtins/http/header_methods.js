// The methods of an OutgoingMessage that deal with its header fields. Until the head is composed
// they are in `_fields`: see SetFields in binding.d.ts. That is null if none was ever set.
'use strict';

const { Stream } = require('../stream/legacy.js');
const binding = require('./binding');

const { composeHead, setField } = binding;
const errors = () => require('./errors.js');

/** @param {any} name */
function keyOf(name) {
  if (typeof name !== 'string') require('../errors/validate.js').validateString(name, 'name');
  return name.toLowerCase();
}

/** @type {(message: any) => [string, any][]} */
const pairsOf = (message) => Object.values(message._fields ?? {});

/** @type {(message: any, verb: string) => void} */
function checkUnsent(message, verb) {
  if (message._header) throw errors().httpError('ERR_HTTP_HEADERS_SENT', verb);
}

/**
 * Fields as scripts give them (an object, pairs, or a flat array) as names and values in turn.
 * @param {any} fields
 * @returns {any[]}
 */
function flatten(fields) {
  if (!Array.isArray(fields)) return Object.entries(fields ?? {}).flat();
  if (Array.isArray(fields[0])) return fields.flatMap(([name, value]) => [name, value]);
  if (fields.length % 2 === 0) return fields;
  throw require('../errors/errors.js').invalidArgValue('headers', fields);
}

/**
 * The option `uniqueHeaders` names fields whose values share one line.
 * @type {(names: string[], list: any[]) => any[]}
 */
function joinUnique(names, list) {
  const isUnique = (/** @type {unknown} */ name) =>
    names.some((unique) => unique.toLowerCase() === String(name).toLowerCase());
  return list.map((item, i) =>
    i % 2 === 1 && Array.isArray(item) && isUnique(list[i - 1]) ? item.join('; ') : item,
  );
}

class HeaderMethods extends /** @type {new () => any} */ (Stream) {
  /** @type {(name: string, value: unknown) => any} */
  setHeader(name, value) {
    if (this._header) checkUnsent(this, 'set');
    this._fields = setField(this._fields, name, value) ?? errors().refuseFields([name, value]);
    return this;
  }

  /** @param {any} headers a Headers or a Map */
  setHeaders(headers) {
    checkUnsent(this, 'set');
    const isMap = typeof headers?.keys === 'function' && typeof headers.get === 'function';
    if (!isMap) {
      throw require('../errors/errors.js').invalidArgType('headers', ['Headers', 'Map'], headers);
    }
    const cookies = [];
    for (const [name, value] of headers) {
      if (name === 'set-cookie') cookies.push(value);
      else this.setHeader(name, value);
    }
    if (cookies.length > 0) this.setHeader('set-cookie', cookies.flat());
    return this;
  }

  /** @type {(name: string, value: unknown) => any} */
  appendHeader(name, value) {
    checkUnsent(this, 'append');
    errors().validateHeaderName(name);
    const field = this._fields?.[keyOf(name)];
    if (field === undefined) return this.setHeader(name, value);
    errors().validateHeaderValue(name, value);
    if (!Array.isArray(field[1])) field[1] = [field[1]];
    for (const item of [value].flat()) field[1].push(item);
    return this;
  }

  /** @param {string} name */
  getHeader(name) {
    const key = keyOf(name);
    return this._fields?.[key]?.[1];
  }

  /** @param {string} name */
  hasHeader(name) {
    const key = keyOf(name);
    return this._fields?.[key] !== undefined;
  }

  getRawHeaderNames() {
    return pairsOf(this).map(([name]) => name);
  }

  getHeaderNames() {
    return Object.keys(this._fields ?? {});
  }

  getHeaders() {
    const headers = Object.create(null);
    for (const key in this._fields) headers[key] = this._fields[key][1];
    return headers;
  }

  get _headers() {
    return this.getHeaders();
  }

  /**
   * This also keeps us from adding the field ourselves.
   * @param {string} name
   */
  removeHeader(name) {
    const key = keyOf(name);
    checkUnsent(this, 'remove');
    if (this._fields !== null) delete this._fields[key];
    if (key === 'date') this.sendDate = false;
    this._removed |= binding.fieldBit(name);
  }

  get headersSent() {
    return Boolean(this._header);
  }

  /** @param {any} fields */
  addTrailers(fields) {
    const list = joinUnique(this._uniqueHeaders ?? [], flatten(fields));
    let text = '';
    for (let i = 0; i < list.length; i += 2) {
      const name = list[i];
      errors().validateHeaderName(name, 'Trailer name');
      for (const value of [list[i + 1]].flat().map(String)) {
        if (!binding.isValue(value)) {
          throw errors().httpError('ERR_INVALID_CHAR', `trailer content ["${name}"]`);
        }
        text += `${name}: ${value}\r\n`;
      }
    }
    this._lastChunk = `0\r\n${text}\r\n`;
  }

  /**
   * Makes `_header`, after which no field can change.
   * @param {any} fields
   * @param {string} firstLine a request line, or the reason that goes with `status`
   * @param {number} [status]
   */
  _composeHead(fields, firstLine, status) {
    if (this._uniqueHeaders !== null)
      fields = joinUnique(this._uniqueHeaders, this._flatten(fields));
    const wereSet = fields === this._fields;
    const outcome = composeHead(this, fields, wereSet, this._removed, firstLine, status);
    if (outcome !== 0) this._afterUnusualHead(outcome, fields, firstLine);
  }

  /** @param {any} fields */
  _flatten(fields) {
    return flatten(fields === this._fields ? pairsOf(this) : fields);
  }

  /** @type {(outcome: number, fields: any, firstLine: string) => void} */
  _afterUnusualHead(outcome, fields, firstLine) {
    const { httpError, refuseFields } = errors();
    if (outcome === binding.HEAD_INVALID_TRAILER) throw httpError('ERR_HTTP_TRAILER_INVALID');
    if (!binding.isValue(firstLine)) throw httpError('ERR_INVALID_CHAR', 'statusMessage');
    if (outcome !== binding.HEAD_EXPECTS) refuseFields(this._flatten(fields));
    this._sendBody('', undefined, ''); // the peer has to answer before the body comes
  }
}

module.exports = { HeaderMethods, checkUnsent, flatten };
