// CompressionStream and DecompressionStream: zlib's streams as a pair of web streams.
'use strict';

const Duplex = require('../stream/duplex.js');
const classes = require('./streams.js');
const { declareInterface } = require('../events/interface.js');
const { invalidArgValue } = require('../errors/errors.js');

/** @type {(format: string, names: Record<string, string>) => {readable: any, writable: any}} */
function openPair(format, names) {
  if (!Object.hasOwn(names, format)) throw invalidArgValue('format', format);
  const { readable, writable } = Duplex.toWeb(new classes[names[format]]());
  return { readable, writable };
}

class CompressionStream {
  /** @param {string} format */
  constructor(format) {
    Object.assign(
      this,
      openPair(format, { gzip: 'Gzip', deflate: 'Deflate', 'deflate-raw': 'DeflateRaw' }),
    );
  }
}

class DecompressionStream {
  /** @param {string} format */
  constructor(format) {
    Object.assign(
      this,
      openPair(format, { gzip: 'Gunzip', deflate: 'Inflate', 'deflate-raw': 'InflateRaw' }),
    );
  }
}

declareInterface(CompressionStream);
declareInterface(DecompressionStream);

module.exports = { CompressionStream, DecompressionStream };
