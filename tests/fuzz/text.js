// Text conversion: bytes and strings survive a round trip, and split input decodes alike.
// The first byte says how to cut the rest.
'use strict';

const { strictEqual } = require('assert');
const { isUtf8 } = require('buffer');
const { StringDecoder } = require('string_decoder');

const LOSSLESS = ['hex', 'base64', 'base64url', 'latin1'];
const ENCODINGS = [...LOSSLESS, 'utf8', 'utf16le', 'ascii'];

// The engine's own decoder shares no code with ours.
function decodeApart(bytes) {
  try {
    return decodeURIComponent(Array.from(bytes, (byte) => `%${(256 + byte).toString(16).slice(1)}`).join(''));
  } catch {
    return null;
  }
}

function checkBytes(bytes) {
  const text = bytes.toString();
  const wanted = decodeApart(bytes);
  strictEqual(isUtf8(bytes), wanted !== null, 'valid UTF-8 is told from invalid');
  if (wanted === null) strictEqual(text.includes('\ufffd'), true, 'invalid UTF-8 is replaced');
  else strictEqual(text, wanted, 'valid UTF-8 is decoded');
  strictEqual(Buffer.from(text).equals(bytes), wanted !== null, 'valid UTF-8 comes back');
  for (const encoding of bytes.length % 2 ? LOSSLESS : [...LOSSLESS, 'utf16le']) {
    const back = Buffer.from(bytes.toString(encoding), encoding);
    strictEqual(back.equals(bytes), true, `bytes come back from ${encoding}`);
  }
}

function checkString(text, room) {
  const bytes = Buffer.from(text);
  strictEqual(bytes.toString(), text.toWellFormed(), 'only lone surrogates are lost');
  strictEqual(Buffer.byteLength(text), bytes.length, 'byteLength is right');
  const small = Buffer.alloc(room);
  const written = small.toString('utf8', 0, small.write(text));
  strictEqual(text.toWellFormed().startsWith(written), true, 'write cuts between characters');
  for (const encoding of ENCODINGS) {
    const fits = Buffer.from(text, encoding).length <= Buffer.byteLength(text, encoding) + 2;
    strictEqual(fits, true, `any string can be read as ${encoding}`);
  }
}

function checkPieces(bytes, size) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += size) pieces.push(bytes.subarray(at, at + size));
  for (const encoding of ['utf8', 'utf16le', 'base64']) {
    const decoder = new StringDecoder(encoding);
    const joined = pieces.map((piece) => decoder.write(piece)).join('') + decoder.end();
    strictEqual(joined, bytes.toString(encoding), `StringDecoder joins ${encoding}`);
  }
  for (const encoding of ['utf-8', 'utf-16le']) {
    const decoder = new TextDecoder(encoding);
    const joined = pieces.map((piece) => decoder.decode(piece, { stream: true })).join('');
    const whole = new TextDecoder(encoding).decode(bytes);
    strictEqual(joined + decoder.decode(), whole, `TextDecoder joins ${encoding}`);
  }
}

module.exports = (input) => {
  if (input.length === 0) return;
  const bytes = Buffer.from(input.subarray(1));
  checkBytes(bytes);
  checkString(bytes.toString('utf16le'), input[0] >> 3);
  checkString(bytes.toString(), input[0] >> 3);
  checkPieces(bytes, 1 + (input[0] & 7));
};
