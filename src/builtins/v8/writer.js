// v8.serialize: see format.js.
'use strict';

const internals = require('../../engine/internals');
const { Buffer } = require('../buffer/buffer.js');
const { isIndex } = require('../util/keys.js');
const { ERRORS, ERROR_FIELDS, HEADER, REGEXP_FLAGS, TAGS, VIEWS } = require('./format.js');

const double = Buffer.alloc(Float64Array.BYTES_PER_ELEMENT);

class Writer {
  /** One character for each byte. */
  bytes = String.fromCharCode(...HEADER);
  /** @type {Map<object, number>} */
  seen = new Map();

  /** @param {number} count */
  count(count) {
    for (; count >= 0x80; count >>>= 7) this.bytes += String.fromCharCode((count & 0x7f) | 0x80);
    this.bytes += String.fromCharCode(count);
  }

  /** @type {(tag: string, count?: number) => void} */
  tag(tag, count) {
    this.bytes += tag;
    if (count !== undefined) this.count(count);
  }

  /** @type {(tag: string, number: number) => void} */
  double(tag, number) {
    double.writeDoubleLE(number);
    this.bytes += tag + double.toString('latin1');
  }

  /** @param {Buffer} bytes */
  block(bytes) {
    this.count(bytes.length);
    this.bytes += bytes.toString('latin1');
  }

  /** @param {string} text */
  string(text) {
    if (!/[^\0-\xff]/.test(text)) {
      this.tag(TAGS.latin1, text.length);
      this.bytes += text;
      return;
    }
    const bytes = Buffer.from(text, 'utf16le');
    const start = this.bytes.length + 1 + Math.ceil((32 - Math.clz32(bytes.length)) / 7);
    this.tag(start % 2 === 0 ? TAGS.utf16le : TAGS.padding + TAGS.utf16le);
    this.block(bytes);
  }

  /** @type {(object: any, keys: string[], end: string) => void} */
  properties(object, keys, end) {
    for (const key of keys) {
      this.value(isIndex(key) ? Number(key) : key);
      this.value(object[key]);
    }
    this.tag(end, keys.length);
  }

  /** @param {unknown[]} array */
  array(array) {
    const { length } = array;
    const keys = Object.keys(array);
    const isDense = length === 0 || keys[length - 1] === String(length - 1);
    this.tag(isDense ? TAGS.dense : TAGS.sparse, length);
    for (let i = 0; isDense && i < length; i++) this.value(array[i]);
    if (isDense) this.properties(array, keys.slice(length), TAGS.denseEnd);
    else this.properties(array, keys, TAGS.sparseEnd);
    this.count(length);
  }

  /** @type {(start: string, items: unknown[], end: string) => void} */
  collection(start, items, end) {
    this.tag(start);
    for (const item of items) this.value(item);
    this.tag(end, items.length);
  }

  /** @param {any} error */
  error(error) {
    this.tag(
      TAGS.Error + (Object.keys(ERRORS).find((tag) => ERRORS[tag].name === error.name) ?? ''),
    );
    for (const [tag, name] of Object.entries(ERROR_FIELDS)) {
      if (name === 'stack' ? typeof error.stack !== 'string' : !Object.hasOwn(error, name))
        continue;
      this.tag(tag);
      this.value(name === 'cause' ? error.cause : String(error[name]));
    }
    this.tag(TAGS.errorEnd);
  }

  /** @param {RegExp} regexp */
  regexp({ source, flags }) {
    this.tag(TAGS.RegExp);
    this.string(source);
    this.count([...flags].reduce((bits, flag) => bits | (1 << REGEXP_FLAGS.indexOf(flag)), 0));
  }

  /** @param {any} value */
  object(value) {
    const kind = internals.classOf(value);
    if (internals.proxyDetails(value) !== undefined)
      throw new Error('#<Object> could not be cloned.');
    switch (kind) {
      case 'Object':
        this.tag(TAGS.Object);
        return this.properties(value, Object.keys(value), TAGS.objectEnd);
      case 'Array':
        return this.array(value);
      case 'Map':
        return this.collection(TAGS.Map, [...value].flat(), TAGS.mapEnd);
      case 'Set':
        return this.collection(TAGS.Set, [...value], TAGS.setEnd);
      case 'Date':
      case 'Number':
        return this.double(TAGS[/** @type {'Date'} */ (kind)], value.valueOf());
      case 'String':
        this.tag(TAGS.String);
        return this.string(value.valueOf());
      case 'Boolean':
        return this.tag(value.valueOf() ? TAGS.trueObject : TAGS.falseObject);
      case 'RegExp':
        return this.regexp(value);
      case 'Error':
        return this.error(value);
      case 'ArrayBuffer':
        this.tag(TAGS.ArrayBuffer);
        return this.block(Buffer.from(value));
    }
    if (!ArrayBuffer.isView(value)) throw new Error(`#<${kind}> could not be cloned.`);
    this.tag(
      TAGS.view,
      VIEWS.findLastIndex((Class) => value instanceof Class),
    );
    return this.block(Buffer.from(value.buffer, value.byteOffset, value.byteLength));
  }

  /**
   * @param {any} value
   * @returns {void}
   */
  value(value) {
    if (typeof value === 'string') return this.string(value);
    if (typeof value === 'number') {
      if (!Object.is(value, value | 0)) return this.double(TAGS.double, value);
      return this.tag(TAGS.integer, ((value << 1) ^ (value >> 31)) >>> 0);
    }
    if (value == null || typeof value === 'boolean') {
      return this.tag(TAGS[/** @type {'null'} */ (String(value))]);
    }
    if (typeof value !== 'object') throw new Error(`${String(value)} could not be cloned.`);
    if (this.seen.has(value)) return this.tag(TAGS.seen, this.seen.get(value));
    this.seen.set(value, this.seen.size);
    return this.object(value);
  }
}

/** @param {unknown} value */
function serialize(value) {
  const writer = new Writer();
  writer.value(value);
  return Buffer.from(writer.bytes, 'latin1');
}

module.exports = { serialize };
