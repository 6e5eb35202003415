// Blob and File: bytes that never change, with a media type.
'use strict';

const { copiers } = require('../../engine/library/standard/structured_clone.js');
const { Buffer, kMaxLength } = require('./buffer.js');
const { codedError, describeType, missingArgs } = require('../errors/errors.js');
const { validateInteger } = require('../errors/validate.js');
const { declareInterface } = require('../events/interface.js');

/**
 * A Blob that is made of others shares their contents, and joins them only when it is read.
 * @typedef {{length: number, pieces: (Uint8Array | Content)[]}} Content
 */

/** @type {WeakMap<object, any>} the Content of each Blob */
const contents = new WeakMap();

/** @type {(pieces: Content['pieces']) => Content} */
function contentOf(pieces) {
  return { length: pieces.reduce((sum, piece) => sum + piece.length, 0), pieces };
}

/** @type {(source: any, endings: string) => Uint8Array | Content} */
function toPiece(source, endings) {
  if (source instanceof Blob) return contents.get(source);
  if (source instanceof ArrayBuffer) return Buffer.from(new Uint8Array(source));
  if (ArrayBuffer.isView(source)) {
    return Buffer.from(new Uint8Array(source.buffer, source.byteOffset, source.byteLength));
  }
  if (endings !== 'native') return Buffer.from(`${source}`);
  return Buffer.from(`${source}`.replace(/\r?\n/g, require('../os/os.js').EOL));
}

/** @type {(blob: Blob) => Uint8Array} */
function bytesOf(blob) {
  const content = contents.get(blob);
  const [first] = content.pieces;
  if (content.pieces.length === 1 && first instanceof Uint8Array) return first;
  const bytes = Buffer.alloc(content.length);
  const placed = new Map(); // a Content may occur very many times, and is walked only once
  for (let ahead = [content], offset = 0; ahead.length > 0;) {
    const next = ahead.pop();
    const piece = placed.get(next) ?? next;
    if (piece instanceof Uint8Array) {
      bytes.set(piece, offset);
      offset += piece.length;
    } else {
      placed.set(piece, bytes.subarray(offset, offset + piece.length));
      for (const inner of piece.pieces.toReversed()) ahead.push(inner);
    }
  }
  content.pieces = [bytes];
  return bytes;
}

class Blob {
  #type;

  /**
   * @param {any} [sources]
   * @param {{type?: string, endings?: string}} [options]
   */
  constructor(sources = [], options = {}) {
    if (typeof sources !== 'object' || typeof sources?.[Symbol.iterator] !== 'function') {
      const given = describeType(sources);
      const message = `The "sources" argument must be a sequence. Received ${given}`;
      throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
    }
    const { type = '', endings = 'transparent' } = options ?? {};
    contents.set(this, contentOf(Array.from(sources, (source) => toPiece(source, endings))));
    validateInteger(contents.get(this).length, 'size', 0, kMaxLength);
    this.#type = /[^ -~]/.test(type) ? '' : `${type}`.toLowerCase();
  }

  /** @returns {number} */
  get size() {
    return contents.get(this).length;
  }

  get type() {
    return this.#type;
  }

  /**
   * @param {number} [start]
   * @param {number} [end]
   * @param {string} [type]
   */
  slice(start, end, type) {
    const part = new Blob([], { type });
    contents.set(part, contentOf([bytesOf(this).subarray(start, end)]));
    return part;
  }

  async bytes() {
    return new Uint8Array(bytesOf(this));
  }

  async arrayBuffer() {
    return new Uint8Array(bytesOf(this)).buffer;
  }

  stream() {
    const { ReadableStream } = require('../stream/web_readable.js');
    return ReadableStream.from(this.size > 0 ? [this.bytes()] : []);
  }

  async text() {
    const { TextDecoder } = require('./text_coding.js');
    return new TextDecoder().decode(bytesOf(this));
  }
}

class File extends Blob {
  #name;
  #lastModified;

  /**
   * @param {unknown} sources
   * @param {string} name
   * @param {{type?: string, endings?: string, lastModified?: number}} [options]
   */
  constructor(sources, name, options) {
    if (name === undefined) throw missingArgs('fileBits', 'fileName');
    super(sources, options);
    this.#name = `${name}`;
    this.#lastModified = Number(options?.lastModified ?? Date.now()) || 0;
  }

  get name() {
    return this.#name;
  }

  get lastModified() {
    return this.#lastModified;
  }
}

/** @param {Blob} blob */
const summarize = ({ size, type }) => ({ size, type });

declareInterface(Blob, summarize);
declareInterface(
  File,
  (file) => ({ ...summarize(file), name: file.name, lastModified: file.lastModified }),
  summarize,
);

copiers.set(Blob.prototype, (blob) => new Blob([blob], { type: blob.type }));

module.exports = { Blob, File };
