// util.format and util.formatWithOptions. The work is in format.c and placeholders.js.
'use strict';

const { validateObject } = require('../errors/validate.js');
const { format, formatWith } = require('./binding');

/**
 * @param {object} options
 * @param {...unknown} values
 */
function formatWithOptions(options, ...values) {
  if (!Array.isArray(options)) validateObject(options, 'inspectOptions');
  return formatWith(options, ...values);
}

module.exports = { format, formatWithOptions };
