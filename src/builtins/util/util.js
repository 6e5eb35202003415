// The `util` module. Packages load it for one function or two, so each part waits until it is read.
'use strict';

const { defineLazily } = require('./lazy.js');

/**
 * @param {Function} Class
 * @param {Function} Parent
 */
function inherits(Class, Parent) {
  /** @type {(name: string, type: string, actual: unknown) => Error} */
  const invalid = (...details) => require('../errors/errors.js').invalidArgType(...details);
  if (Class === undefined || Class === null) throw invalid('ctor', 'function', Class);
  if (Parent === undefined || Parent === null) throw invalid('superCtor', 'function', Parent);
  if (Parent.prototype === undefined) throw invalid('superCtor.prototype', 'object', undefined);
  Object.defineProperty(Class, 'super_', { value: Parent, writable: true, configurable: true });
  Object.setPrototypeOf(Class.prototype, Parent.prototype);
}

/**
 * Resolves when the signal fires.
 * @param {any} signal
 * @param {object} resource
 */
async function aborted(signal, resource) {
  if (Object(resource) !== resource) {
    require('../errors/validate.js').validateObject(resource, 'resource');
  }
  const { addAbortListener } = require('../events/waiting.js');
  return new Promise((resolve) => addAbortListener(signal, /** @type {() => void} */ (resolve)));
}

const util = { aborted, inherits };

defineLazily(util, () => require('../buffer/text_coding.js'), ['TextDecoder', 'TextEncoder']);
defineLazily(util, () => require('./deep_equal.js'), ['isDeepStrictEqual']);
defineLazily(util, () => require('./diagnostics.js'), ['debuglog', 'deprecate']);
defineLazily(util, () => ({ debug: require('./diagnostics.js').debuglog }), ['debug']);
defineLazily(util, () => require('./format.js'), ['format', 'formatWithOptions']);
defineLazily(util, () => require('./inspect.js'), ['inspect']);
defineLazily(util, () => require('./mime.js'), ['MIMEParams', 'MIMEType']);
defineLazily(util, () => require('./parse_args.js'), ['parseArgs']);
defineLazily(util, () => require('./promisify.js'), ['callbackify', 'promisify']);
defineLazily(util, () => require('./system_errors.js'), [
  'getSystemErrorMap',
  'getSystemErrorName',
]);
defineLazily(util, () => ({ types: require('./types.js') }), ['types']);
defineLazily(util, () => require('./text.js'), [
  'parseEnv',
  'stripVTControlCharacters',
  'styleText',
  'toUSVString',
]);

const LEGACY =
  '_extend isArray isBoolean isBuffer isDate isError isFunction isNull isNullOrUndefined ' +
  'isNumber isObject isPrimitive isRegExp isString isSymbol isUndefined log';
defineLazily(util, () => require('./legacy.js'), LEGACY.split(' '));

module.exports = util;
