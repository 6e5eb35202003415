// tty.ReadStream and tty.WriteStream.
'use strict';

const { openStream, EINVAL } = require('../net/binding');
const { adoptMethods } = require('../net/callable.js');
const Socket = require('../net/socket.js');
const { writeNow } = require('../process/stdio_streams.js');
const { kindOf, setRaw, sizeOf } = require('./binding');

/** @typedef {(error?: Error | null) => void} Callback */

const errors = () => require('../errors/errors.js');
const cursor = () => require('./cursor.js');

/** @param {number} errno */
function initializationError(errno) {
  const { explainedError } = require('../errors/explained.js');
  const facts = { errno, syscall: 'uv_tty_init' };
  return explainedError('ERR_TTY_INIT_FAILED', 'TTY initialization failed', facts);
}

/** @param {any} fd */
function checkDescriptor(fd) {
  if (fd >> 0 !== fd || fd < 0) {
    throw errors().codedError(
      RangeError,
      'ERR_INVALID_FD',
      `"fd" must be a positive integer: ${fd}`,
    );
  }
  if (kindOf(fd) === 'UNKNOWN' || kindOf(fd) === 'FILE') throw initializationError(EINVAL);
}

class ReadMethods extends /** @type {new () => any} */ (Socket) {
  /** @param {boolean} mode */
  setRawMode(mode) {
    const errno = this._handle ? setRaw(this._handle.fd, Boolean(mode)) : 0;
    if (errno) this.emit('error', errors().shortSystemError(errno, 'setRawMode'));
    else this.isRaw = Boolean(mode);
    return this;
  }
}

/**
 * @this {any}
 * @param {number} fd
 * @param {object} [options]
 * @returns {any}
 */
function ReadStream(fd, options) {
  if (!(this instanceof ReadStream)) return new /** @type {any} */ (ReadStream)(fd, options);
  checkDescriptor(fd);
  const handle = openStream(fd);
  if (typeof handle === 'number') throw initializationError(handle);
  // It never reads ahead: the next line may be meant for the shell, or for a child.
  Socket.call(this, { readableHighWaterMark: 0, ...options, handle, manualStart: true });
  Object.assign(this, { isRaw: false, isTTY: true });
  return undefined;
}

adoptMethods(ReadStream, ReadMethods);

class WriteMethods extends /** @type {new () => any} */ (Socket) {
  /** @type {(chunk: string | Uint8Array, encoding: string, callback: Callback) => void} */
  _write(chunk, encoding, callback) {
    callback(writeNow(this.fd, chunk, encoding));
  }

  getColorDepth(environment = require('../process/process.js').env) {
    return require('./color_depth.js').colorDepth(environment);
  }

  /** @type {(count?: any, environment?: any) => boolean} */
  hasColors(count = 16, environment = undefined) {
    if (typeof count === 'object' && count !== null && environment === undefined) {
      return WriteMethods.prototype.hasColors(16, count);
    }
    require('../errors/validate.js').validateInteger(count, 'count', 2);
    return count <= 2 ** WriteMethods.prototype.getColorDepth(environment);
  }

  getWindowSize() {
    return [this.columns, this.rows];
  }

  _refreshSize() {
    const size = sizeOf(this.fd);
    if (!size || (size.columns === this.columns && size.rows === this.rows)) return;
    Object.assign(this, size);
    this.emit('resize');
  }

  /** @type {(x: number, y?: number, callback?: Callback) => boolean} */
  cursorTo(x, y, callback) {
    return cursor().cursorTo(this, x, y, callback);
  }

  /** @type {(dx: number, dy: number, callback?: Callback) => boolean} */
  moveCursor(dx, dy, callback) {
    return cursor().moveCursor(this, dx, dy, callback);
  }

  /** @type {(direction: number, callback?: Callback) => boolean} */
  clearLine(direction, callback) {
    return cursor().clearLine(this, direction, callback);
  }

  /** @param {Callback} [callback] */
  clearScreenDown(callback) {
    return cursor().clearScreenDown(this, callback);
  }
}

/**
 * It has no handle: like all our output to a terminal, each write is out before it returns.
 * @this {any}
 * @param {number} fd
 * @returns {any}
 */
function WriteStream(fd) {
  if (!(this instanceof WriteStream)) return new /** @type {any} */ (WriteStream)(fd);
  checkDescriptor(fd);
  Socket.call(this, { readable: false });
  Object.assign(this, { fd }, sizeOf(fd));
  return undefined;
}

adoptMethods(WriteStream, WriteMethods, { isTTY: true, _writev: null });

module.exports = { ReadStream, WriteStream };
