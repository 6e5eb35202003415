// v8.deserialize: see format.js.
'use strict';

const { Buffer } = require('../buffer/buffer.js');
const { invalidArgType } = require('../errors/errors.js');
const { ERRORS, ERROR_FIELDS, HEADER, REGEXP_FLAGS, TAGS, VIEWS } = require('./format.js');

const corrupt = () => new Error('Unable to deserialize cloned data.');

/** @type {(object: object, key: string, value: unknown, enumerable: boolean) => void} */
function define(object, key, value, enumerable) {
  Object.defineProperty(object, key, { value, enumerable, writable: true, configurable: true });
}

class Reader {
  position = HEADER.length;
  /** @type {object[]} */
  seen = [];

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  byte() {
    if (this.position >= this.bytes.length) throw corrupt();
    return this.bytes[this.position++];
  }

  tag() {
    let byte = this.byte();
    while (byte === 0) byte = this.byte();
    return String.fromCharCode(byte);
  }

  /** @param {string} tag which is passed over if it comes next */
  skips(tag) {
    const isNext = this.bytes[this.position] === tag.charCodeAt(0);
    if (isNext) this.position++;
    return isNext;
  }

  count() {
    let count = 0;
    for (let weight = 1; weight < 2 ** 32; weight *= 0x80) {
      const byte = this.byte();
      count += (byte & 0x7f) * weight;
      if (byte < 0x80) return count;
    }
    throw corrupt();
  }

  /** @type {(size: number) => number} returns where these bytes begin */
  pass(size) {
    this.position += size;
    if (this.position > this.bytes.length) throw corrupt();
    return this.position - size;
  }

  block() {
    return this.bytes.subarray(this.pass(this.count()), this.position);
  }

  /** @param {string} encoding */
  text(encoding) {
    const start = this.pass(this.count());
    return this.bytes.toString(encoding, start, this.position);
  }

  double() {
    return this.bytes.readDoubleLE(this.pass(Float64Array.BYTES_PER_ELEMENT));
  }

  /** @param {any} object is numbered before its contents, which may lead back to it */
  note(object) {
    this.seen.push(object);
    return object;
  }

  /** @type {(object: any, end: string, readOne: (object: any) => unknown) => any} */
  fill(object, end, readOne) {
    while (!this.skips(end)) readOne(object);
    this.count();
    return object;
  }

  /** @type {(object: object, end: string) => object} */
  properties(object, end) {
    return this.fill(object, end, (/** @type {any} */ holder) => {
      const key = this.value();
      // Assignment is quicker, but an inherited name such as __proto__ would intercept it.
      if (key in holder) define(holder, key, this.value(), true);
      else holder[key] = this.value();
    });
  }

  /** @param {boolean} isDense */
  array(isDense) {
    const length = this.count();
    const array = this.note([]);
    for (let i = 0; isDense && i < length; i++) if (!this.skips(TAGS.hole)) array[i] = this.value();
    array.length = length;
    this.properties(array, isDense ? TAGS.denseEnd : TAGS.sparseEnd);
    this.count();
    return array;
  }

  error() {
    const kind = Object.keys(ERRORS).find((tag) => this.skips(tag));
    const error = this.note(new (ERRORS[kind] ?? Error)());
    for (let tag = this.tag(); tag !== TAGS.errorEnd; tag = this.tag()) {
      if (!ERROR_FIELDS[tag]) throw corrupt();
      define(error, ERROR_FIELDS[tag], this.value(), false);
    }
    return error;
  }

  regexp() {
    const [source, bits] = [this.value(), this.count()];
    return new RegExp(source, [...REGEXP_FLAGS].filter((_, i) => bits & (1 << i)).join(''));
  }

  view() {
    const Class = VIEWS[this.count()];
    if (!Class) throw corrupt();
    const { buffer } = new Uint8Array(this.block());
    return Class === Buffer ? Buffer.from(buffer) : new Class(buffer);
  }

  /** @returns {any} */
  value() {
    const tag = this.tag();
    if (!READERS[tag]) throw corrupt();
    return READERS[tag](this);
  }
}

/** @type {Record<string, (reader: Reader) => unknown>} by tag */
const READERS = {
  [TAGS.undefined]: () => undefined,
  [TAGS.null]: () => null,
  [TAGS.true]: () => true,
  [TAGS.false]: () => false,
  [TAGS.integer](reader) {
    const doubled = reader.count();
    return (doubled >>> 1) ^ -(doubled & 1);
  },
  [TAGS.double]: (reader) => reader.double(),
  [TAGS.latin1]: (reader) => reader.text('latin1'),
  [TAGS.utf16le]: (reader) => reader.text('utf16le'),
  [TAGS.seen](reader) {
    const object = reader.seen[reader.count()];
    if (!object) throw corrupt();
    return object;
  },
  [TAGS.Object]: (reader) => reader.properties(reader.note({}), TAGS.objectEnd),
  [TAGS.dense]: (reader) => reader.array(true),
  [TAGS.sparse]: (reader) => reader.array(false),
  [TAGS.Map]: (reader) =>
    reader.fill(reader.note(new Map()), TAGS.mapEnd, (map) =>
      map.set(reader.value(), reader.value()),
    ),
  [TAGS.Set]: (reader) =>
    reader.fill(reader.note(new Set()), TAGS.setEnd, (set) => set.add(reader.value())),
  [TAGS.Date]: (reader) => reader.note(new Date(reader.double())),
  [TAGS.RegExp]: (reader) => reader.note(reader.regexp()),
  [TAGS.Number]: (reader) => reader.note(Object(reader.double())),
  [TAGS.String]: (reader) => reader.note(Object(reader.value())),
  [TAGS.trueObject]: (reader) => reader.note(Object(true)),
  [TAGS.falseObject]: (reader) => reader.note(Object(false)),
  [TAGS.ArrayBuffer]: (reader) => reader.note(new Uint8Array(reader.block()).buffer),
  [TAGS.view]: (reader) => reader.note(reader.view()),
  [TAGS.Error]: (reader) => reader.error(),
};

/** @param {ArrayBufferView} view */
function deserialize(view) {
  if (!ArrayBuffer.isView(view)) throw invalidArgType('buffer', ['TypedArray', 'DataView'], view);
  const bytes = Buffer.from(view.buffer, view.byteOffset, view.byteLength);
  if (bytes[0] !== HEADER[0] || bytes[1] !== HEADER[1]) {
    throw new Error('Unable to deserialize cloned data due to invalid or unsupported version.');
  }
  return new Reader(bytes).value();
}

module.exports = { deserialize };
