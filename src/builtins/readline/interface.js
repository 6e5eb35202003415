// What the Interfaces of `readline` and `readline/promises` share: lines, prompts and questions.
//
// On a terminal the input is keys, which go to an Editor; otherwise it is text to be cut into
// lines.
'use strict';

const errors = require('../errors/errors.js');
const validate = require('../errors/validate.js');
const EventEmitter = require('../events/events.js');
const { adoptMethods } = require('../net/callable.js');
const { StringDecoder } = require('../string_decoder/string_decoder.js');
const { nextTick } = require('../timers/binding');

const MIN_CRLF_DELAY = 100;
const MAX_UNREAD_LINES = 1024;

const abort = () => require('../stream/abort.js');

/** @type {(reader: any, options: any) => void} */
function configure(reader, options) {
  const {
    completer,
    history = [],
    historySize = 30,
    tabSize = 8,
    escapeCodeTimeout = 500,
  } = options;
  if (completer !== undefined && typeof completer !== 'function') {
    throw errors.invalidArgValue('completer', completer);
  }
  if (!Number.isFinite(escapeCodeTimeout)) {
    throw errors.invalidArgValue('input.escapeCodeTimeout', escapeCodeTimeout);
  }
  validate.validateArray(history, 'history');
  validate.validateNumber(historySize, 'historySize', 0);
  validate.validateInteger(tabSize, 'tabSize', 1, 2 ** 32 - 1);
  if (options.signal) validate.validateAbortSignal(options.signal, 'options.signal');
  Object.assign(reader, { completer, history, historySize, tabSize, escapeCodeTimeout });
  reader.input = options.input;
  reader.output = options.output;
  reader.terminal = Boolean(options.terminal ?? options.output?.isTTY);
  reader.removeHistoryDuplicates = Boolean(options.removeHistoryDuplicates);
  reader.crlfDelay = Math.max(MIN_CRLF_DELAY, options.crlfDelay || 0);
  reader._prompt = options.prompt ?? '> ';
  reader._decoder = new StringDecoder('utf8');
  reader._pieces = [];
}

/** @param {any} reader */
function connect(reader) {
  const { input, output } = reader;
  /** @type {(emitter: any, type: string, listener: Function) => void} */
  const listen = (emitter, type, listener) => {
    emitter.on(type, listener);
    stops.push(() => emitter.removeListener(type, listener));
  };
  /** @type {(() => void)[]} */
  const stops = [];
  reader.once('close', () => stops.forEach((stop) => stop()));
  listen(input, 'error', (/** @type {unknown} */ error) => reader.emit('error', error));
  if (reader.terminal) {
    require('./keys.js').emitKeypressEvents(input, reader);
    listen(input, 'keypress', (/** @type {unknown} */ text, /** @type {unknown} */ key) =>
      reader._ttyWrite(text, key),
    );
    if (output) listen(output, 'resize', () => reader._refreshLine());
    reader._setRawMode(true);
  } else {
    listen(input, 'data', (/** @type {unknown} */ chunk) => reader._normalWrite(chunk));
  }
  listen(input, 'end', () => {
    const rest = reader.terminal ? reader.line : reader._pieces.splice(0).join('');
    if (rest) reader.emit('line', rest);
    reader.close();
  });
  input.resume();
}

class InterfaceMethods
  extends /** @type {new () => any} */ (/** @type {unknown} */ (EventEmitter))
{
  get columns() {
    return this.output?.columns || Infinity;
  }

  get _editor() {
    const value = new (require('./editor.js').Editor)(this);
    Object.defineProperty(this, '_editor', { value });
    return value;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this._prompt = prompt;
  }

  getPrompt() {
    return this._prompt;
  }

  /** @param {boolean} [preserveCursor] */
  prompt(preserveCursor) {
    this.resume();
    if (!this.terminal || process.env.TERM === 'dumb') return this._writeToOutput(this._prompt);
    if (!preserveCursor) this.cursor = 0;
    return this._refreshLine();
  }

  pause() {
    if (this.paused) return undefined;
    this.input.pause();
    this.paused = true;
    this.emit('pause');
    return this;
  }

  resume() {
    if (!this.paused) return undefined;
    this.input.resume();
    this.paused = false;
    this.emit('resume');
    return this;
  }

  close() {
    this.pause();
    if (this.terminal) this._setRawMode(false);
    this.closed = true;
    this.emit('close');
  }

  /** @type {(text: any, key?: object) => void} */
  write(text, key) {
    this.resume();
    if (this.terminal) this._ttyWrite(text, key);
    else this._normalWrite(text);
  }

  getCursorPos() {
    return { ...this._editor.screen.cursorPlace() };
  }

  /** Leaves the line on the screen, and starts an empty one below it. */
  clearLine() {
    this._editor.screen.moveTo(Infinity);
    this._writeToOutput('\r\n');
    this.line = '';
    this.cursor = this.prevRows = 0;
  }

  [Symbol.asyncIterator]() {
    const { FIRST_VALUE_ONLY, on } = require('../events/waiting.js');
    const options = { close: ['close'], highWaterMark: MAX_UNREAD_LINES, [FIRST_VALUE_ONLY]: true };
    return (this._lines ??= on(this, 'line', options));
  }

  /**
   * Shows `query` in place of the prompt, and gives the next line to `onAnswer` alone.
   * @type {(query: string, signal: any, onAnswer: Function, onAbort?: Function) => void}
   */
  _ask(query, signal, onAnswer, onAbort) {
    if (signal) validate.validateAbortSignal(signal, 'options.signal');
    if (signal?.aborted) return onAbort?.(errors.abortError(signal));
    if (this.closed) throw errors.codedError(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');
    if (this._question === null) {
      const cancel = () => {
        this._endQuestion();
        this.clearLine();
        onAbort?.(errors.abortError(signal));
      };
      const forgetSignal = signal && abort().whenAborted(signal, cancel);
      this._question = { onAnswer, forgetSignal, prompt: this._prompt };
      this.setPrompt(query);
    }
    return this.prompt();
  }

  _endQuestion() {
    const { onAnswer, forgetSignal, prompt } = this._question;
    this._question = null;
    forgetSignal?.();
    this.setPrompt(prompt);
    return onAnswer;
  }

  /** @param {string} line */
  _onLine(line) {
    if (this._question === null) this.emit('line', line);
    else this._endQuestion()(line);
  }

  /**
   * A line feed that comes soon after a carriage return is part of the same line ending.
   * @param {boolean} isLineFeed
   */
  _isRestOfCrlf(isLineFeed) {
    const sawReturnAt = this._sawReturnAt;
    this._sawReturnAt = 0;
    return isLineFeed && sawReturnAt > 0 && Date.now() - sawReturnAt <= this.crlfDelay;
  }

  /** @param {any} chunk */
  _normalWrite(chunk) {
    let text = chunk === undefined ? '' : this._decoder.write(chunk);
    if (text && this._isRestOfCrlf(text[0] === '\n')) text = text.slice(1);
    if (text.endsWith('\r')) this._sawReturnAt = Date.now();
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    const last = lines.pop();
    // A line that spans many chunks is joined once, when its end comes.
    if (lines.length > 0) lines[0] = this._pieces.splice(0).join('') + lines[0];
    if (last) this._pieces.push(last);
    for (let i = 0; i < lines.length; i++) this._onLine(lines[i]);
  }

  /** @type {(text: unknown, key?: any) => void} */
  _ttyWrite(text, key) {
    this._editor.press(ArrayBuffer.isView(text) ? String(text) : text, key ?? {});
  }

  /** @param {string} text */
  _writeToOutput(text) {
    if (typeof text !== 'string') validate.validateString(text, 'stringToWrite');
    this.output?.write(text);
  }

  /** @param {boolean} mode */
  _setRawMode(mode) {
    const before = this.input.isRaw;
    this.input.setRawMode?.(mode);
    return before;
  }

  _refreshLine() {
    this._editor.screen.redraw();
  }

  // Packages that draw prompts of their own call the rest.

  /** @param {string} text */
  _insertString(text) {
    this._editor.insert(text);
  }

  /** @param {number} distance */
  _moveCursor(distance) {
    this._editor.screen.moveTo(this.cursor + distance);
  }

  _getCursorPos() {
    return this.getCursorPos();
  }

  /** @param {string} text */
  _getDisplayPos(text) {
    return this._editor.screen.placeAfter(text);
  }
}

/**
 * @this {any}
 * @param {any} input a stream, or all the options
 * @param {any} [output]
 * @param {Function} [completer]
 * @param {boolean} [terminal]
 */
function BaseInterface(input, output, completer, terminal) {
  EventEmitter.init.call(this);
  const options = input?.input ? input : { input, output, completer, terminal };
  configure(this, options);
  connect(this);
  const reader = /** @type {any} */ (this);
  if (options.signal?.aborted) nextTick(() => reader.close());
  else if (options.signal)
    reader.once(
      'close',
      abort().whenAborted(options.signal, () => reader.close()),
    );
}

adoptMethods(BaseInterface, InterfaceMethods, {
  line: '',
  cursor: 0,
  prevRows: 0, // how many rows the cursor is below the start of the prompt
  historyIndex: -1,
  isCompletionEnabled: true,
  _question: null,
  _sawReturnAt: 0,
});

module.exports = /** @type {any} */ (BaseInterface);
