// The functions of `util` that work on text.
'use strict';

const { validateBoolean, validateOneOf, validateString } = require('../errors/validate.js');

const STDOUT = 1;

/** @param {string} text */
function stripVTControlCharacters(text) {
  validateString(text, 'str');
  return require('./terminal_text.js').stripEscapes(text);
}

/**
 * @param {string | string[]} format names from util.inspect.colors, outermost first
 * @param {string} text
 * @param {{validateStream?: boolean, stream?: any}} [options]
 */
function styleText(format, text, { validateStream = true, stream } = {}) {
  const { colors, paint } = require('./colors.js');
  validateString(text, 'text');
  validateBoolean(validateStream, 'options.validateStream');
  const names = Array.isArray(format) ? format : [format];
  for (const name of names) {
    if (!colors[name]) validateOneOf(name, 'format', Object.keys(colors));
  }
  const { hasColors } = require('../process/binding');
  if (validateStream && !(stream ? stream.isTTY : hasColors(STDOUT))) return text;
  return names.reduceRight((inner, name) => paint(inner, colors[name]), text);
}

/**
 * Replaces each half of a surrogate pair that stands alone.
 * @param {unknown} value
 */
function toUSVString(value) {
  return /** @type {any} */ (`${value}`).toWellFormed();
}

// NAME=value, where the value is in any of three kinds of quotes, or runs up to a comment.
const ASSIGNMENT =
  /^[ \t]*(?:export[ \t]+)?([^\s#=]+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|`([^`]*)`|([^#\n]*))/gm;

/**
 * The variables in the text of a .env file.
 * @param {string} content
 */
function parseEnv(content) {
  validateString(content, 'content');
  const lines = content.replace(/^\ufeff|\r/g, '');
  const variables = Array.from(
    lines.matchAll(ASSIGNMENT),
    ([, name, double, single, back, bare]) => {
      return [name, double?.replaceAll('\\n', '\n') ?? single ?? back ?? bare.trim()];
    },
  );
  return Object.fromEntries(variables.sort(([a], [b]) => Number(a > b) - Number(a < b)));
}

module.exports = { parseEnv, stripVTControlCharacters, styleText, toUSVString };
