// TextEncoder and TextDecoder, from the WHATWG Encoding standard. Of its encodings we decode UTF-8,
// UTF-16 in both orders, and Windows-1252, which is what the web means by Latin-1 and by ASCII.
'use strict';

const binding = require('./binding');
const { LATIN1, UTF16LE, UTF8 } = require('./encodings.js');
const { takeFinished } = require('./pieces.js');
const { validateObject, validateString } = require('../errors/validate.js');
const { declareInterface } = require('../events/interface.js');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');
const NOTHING = new Uint8Array(0);

const LABELS = {
  'utf-8': 'utf8 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8',
  'utf-16le': 'utf-16 csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff',
  'utf-16be': 'unicodefffe',
  'windows-1252':
    'latin1 ascii us-ascii iso-8859-1 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987 l1 cp1252 ' +
    'x-cp1252 cp819 ibm819 csisolatin1 iso-ir-100 ansi_x3.4-1968',
};

/** What Windows-1252 has at 0x80 to 0x9F, where Latin-1 has control characters. */
const WINDOWS_CHARACTERS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function errors() {
  return require('../errors/errors.js');
}

/** @param {string} label */
function encodingOfLabel(label) {
  const wanted = label.trim().toLowerCase();
  for (const [name, others] of Object.entries(LABELS)) {
    if (name === wanted || others.split(' ').includes(wanted)) return name;
  }
  const message = `The "${label}" encoding is not supported`;
  throw errors().codedError(RangeError, 'ERR_ENCODING_NOT_SUPPORTED', message);
}

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(input = '') {
    const text = `${input}`;
    const bytes = new Uint8Array(binding.utf8Length(text));
    binding.write(bytes, text, UTF8);
    return bytes;
  }

  /**
   * @param {string} source
   * @param {Uint8Array} destination
   */
  encodeInto(source, destination) {
    validateString(source, 'src');
    if (!(destination instanceof Uint8Array)) {
      throw errors().invalidArgType('dest', 'Uint8Array', destination);
    }
    const written = binding.write(destination, source, UTF8);
    return { read: binding.decode(destination, UTF8, 0, written).length, written };
  }

  [INSPECT]() {
    return { encoding: this.encoding };
  }
}

class TextDecoder {
  #encoding;
  #fatal;
  #ignoreBOM;
  /** @type {{held: Uint8Array | null}} */
  #state = { held: null };
  #isAtStart = true;

  /**
   * @param {string} [label]
   * @param {{fatal?: boolean, ignoreBOM?: boolean} | null} [options]
   */
  constructor(label = 'utf-8', options = null) {
    if (options !== null) validateObject(options, 'options');
    this.#encoding = label === 'utf-8' ? label : encodingOfLabel(`${label}`);
    this.#fatal = Boolean(options?.fatal);
    this.#ignoreBOM = Boolean(options?.ignoreBOM);
  }

  get encoding() {
    return this.#encoding;
  }

  get fatal() {
    return this.#fatal;
  }

  get ignoreBOM() {
    return this.#ignoreBOM;
  }

  /**
   * @param {ArrayBuffer | ArrayBufferView} [input]
   * @param {{stream?: boolean} | null} [options]
   * @returns {string}
   */
  decode(input = NOTHING, options = null) {
    const piece = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
    if (!ArrayBuffer.isView(piece)) {
      throw errors().invalidArgType('input', ['ArrayBuffer', 'ArrayBufferView'], input);
    }
    if (this.#encoding === 'windows-1252') {
      return binding
        .decode(piece, LATIN1)
        .replace(/[\x80-\x9f]/g, (control) => WINDOWS_CHARACTERS[control.charCodeAt(0) - 0x80]);
    }

    const isLast = !options?.stream;
    const text =
      this.#encoding === 'utf-8'
        ? this.#decodeUtf8(piece, isLast)
        : this.#decodeUtf16(piece, isLast);
    const dropsMark = this.#isAtStart && !this.#ignoreBOM && text.charCodeAt(0) === 0xfeff;
    this.#isAtStart = isLast || (this.#isAtStart && text === '');
    return dropsMark ? text.slice(1) : text;
  }

  /**
   * @param {ArrayBufferView} piece
   * @param {boolean} isLast
   */
  #decodeUtf8(piece, isLast) {
    const bytes = takeFinished(this.#state, piece, UTF8, isLast);
    if (this.#fatal && !binding.isUtf8(bytes)) throw this.#refuse();
    return binding.decode(bytes, UTF8);
  }

  /**
   * @param {ArrayBufferView} piece
   * @param {boolean} isLast
   */
  #decodeUtf16(piece, isLast) {
    const isBigEndian = this.#encoding === 'utf-16be';
    const bytes = binding.from(takeFinished(this.#state, piece, UTF16LE, true));
    if (isBigEndian) binding.swap(bytes, 2);
    const finished = takeFinished(this.#state, bytes, UTF16LE, false);
    const text = binding.decode(finished, UTF16LE);
    const mended = /** @type {any} */ (text).toWellFormed();
    const isCutShort = isLast && this.#state.held !== null;
    if (this.#fatal && (isCutShort || mended !== text)) throw this.#refuse();
    if (isLast) this.#state.held = null;
    else if (isBigEndian && this.#state.held) binding.swap(this.#state.held, 2);
    return isCutShort ? `${mended}\ufffd` : mended;
  }

  #refuse() {
    this.#state.held = null;
    this.#isAtStart = true;
    const message = `The encoded data was not valid for encoding ${this.#encoding}`;
    return errors().codedError(TypeError, 'ERR_ENCODING_INVALID_ENCODED_DATA', message);
  }
}

declareInterface(TextEncoder);
declareInterface(TextDecoder, ({ encoding, fatal, ignoreBOM }) => ({ encoding, fatal, ignoreBOM }));

module.exports = { TextDecoder, TextEncoder };
