// process.emitWarning, and the listener that prints warnings until a script removes it.
'use strict';

const process = require('./process.js');
const { invalidArgType } = require('../errors/errors.js');
const { validateString } = require('../errors/validate.js');

/** @param {any} warning */
function print(warning) {
  if (!(warning instanceof Error) || process.env.NODE_NO_WARNINGS === '1') return;
  const { code: id, detail: text } = /** @type {any} */ (warning);
  const code = id ? `[${id}] ` : '';
  const detail = typeof text === 'string' ? `\n${text}` : '';
  const { error } = require('../console/console.js');
  const summary = `${warning.name}: ${warning.message}`;
  const frames = process.traceProcessWarnings && warning.stack?.match(/(\n +at .*)+/)?.[0];
  error('%s', `(rondo:${process.pid}) ${code}${summary}${frames || ''}${detail}`);
}

/**
 * @param {string | Error} warning
 * @param {any} [type] a name, or an object with `type`, `code` and `detail`
 * @param {any} [code]
 */
function emitWarning(warning, type, code) {
  const options = typeof type === 'object' && type !== null ? type : { type, code };
  const name = typeof options.type === 'function' ? undefined : options.type;
  if (name !== undefined) validateString(name, 'type');

  /** @type {any} */
  let error = warning;
  if (typeof warning === 'string') {
    error = Object.assign(new Error(warning), { name: name || 'Warning' });
    if (typeof options.code === 'string') error.code = options.code;
    if (typeof options.detail === 'string') error.detail = options.detail;
  } else if (!(warning instanceof Error)) {
    throw invalidArgType('warning', ['Error', 'string'], warning);
  }
  const isDeprecation = error.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  process.nextTick(() => {
    if (isDeprecation && process.throwDeprecation) throw error;
    process.emit('warning', error);
  });
}

module.exports = { emitWarning, print };
