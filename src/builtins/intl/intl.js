// The global Intl, in American English only. Packages make these objects as they load, most often
// to measure text for a terminal.
'use strict';

const { absent } = require('../errors/absent.js');
const { defineLazily } = require('../util/lazy.js');

const Intl = absent('Intl', 'DisplayNames Locale getCanonicalLocales supportedValuesOf');

defineLazily(Intl, () => require('./formats.js'), ['Collator', 'DateTimeFormat', 'NumberFormat']);
defineLazily(Intl, () => require('./segmenter.js'), ['Segmenter']);
defineLazily(Intl, () => require('./english.js'), [
  'ListFormat',
  'PluralRules',
  'RelativeTimeFormat',
]);

module.exports = Object.defineProperty(Intl, Symbol.toStringTag, { value: 'Intl' });
