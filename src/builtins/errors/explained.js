// Node's SystemError: a failure of the system, with a code and a summary of Node's own on top.
'use strict';

const { errorMessage, errorName } = require('./binding');
const { codedError } = require('./errors.js');

class SystemError extends Error {}
Object.defineProperty(SystemError.prototype, 'name', {
  value: 'SystemError',
  writable: true,
  configurable: true,
});

/**
 * "Path is a directory: rm returned EISDIR (is a directory) /tmp".
 * @param {string} code
 * @param {string} summary
 * @param {{errno: number, syscall: string, message?: string, path?: string}} facts
 */
function explainedError(code, summary, facts) {
  const { errno, syscall, path } = facts;
  const negative = -Math.abs(errno);
  const info = { code: errorName(negative), message: errorMessage(negative), ...facts };
  const cause = `${syscall} returned ${info.code} (${info.message})`;
  const message = `${summary}: ${cause}${path === undefined ? '' : ` ${path}`}`;
  return codedError(SystemError, code, message, { info, errno, syscall, ...(path && { path }) });
}

module.exports = { explainedError };
