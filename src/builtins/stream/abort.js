// Lets an AbortSignal stop a stream.
'use strict';

const { abortError, invalidArgType } = require('../errors/errors.js');
const { WEB, checkStream } = require('./status.js');

/** @type {(signal: any, listener: () => void) => () => void} returns what stops the listening */
function whenAborted(signal, listener) {
  const subscription = require('../events/waiting.js').addAbortListener(signal, listener);
  return /** @type {any} */ (subscription)[Symbol.for('nodejs.dispose')];
}

/** @type {(signal: any, stream: any) => any} */
function addAbortSignal(signal, stream) {
  if (typeof signal !== 'object' || signal === null || !('aborted' in signal)) {
    throw invalidArgType('signal', 'AbortSignal', signal);
  }
  checkStream(stream);
  const stop = () => {
    if (stream[WEB]) stream[WEB].fail(abortError(signal));
    else stream.destroy(abortError(signal));
  };
  if (signal.aborted) stop();
  else require('./finished.js').finished(stream, whenAborted(signal, stop));
  return stream;
}

module.exports = { addAbortSignal, whenAborted };
