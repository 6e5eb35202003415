// FileHandle: an open file, with the operations on descriptors as methods that return promises.
'use strict';

const EventEmitter = /** @type {any} */ (require('../events/events.js'));
const { errors, isInPieces, toOptions } = require('./arguments.js');
const { onDescriptors, onPaths } = require('./operations.js');
const { RESULT_NAMES, named, promise } = require('./run.js');

/** The operation behind each method, which is also its name in errors. */
const OPERATIONS = {
  chmod: 'fchmod',
  chown: 'fchown',
  datasync: 'fdatasync',
  readFile: 'readFile',
  readv: 'readv',
  stat: 'fstat',
  sync: 'fsync',
  truncate: 'ftruncate',
  utimes: 'futimes',
  write: 'write',
  writev: 'writev',
};

const WEB_CHUNK_SIZE = 64 * 1024;

class FileHandle extends EventEmitter {
  #fd;
  /** @type {Set<Promise<unknown>>} */
  #unfinished = new Set();
  /** @type {Promise<void> | undefined} */
  #closing;
  #isStreamed = false;

  /** @param {number} fd */
  constructor(fd) {
    super();
    this.#fd = fd;
    this.close = this.close.bind(this); // scripts write `.finally(handle.close)`
  }

  get fd() {
    return this.#fd;
  }

  /**
   * Unlike fs.read, this fills the rest of the buffer if it is given no length.
   * @type {(buffer?: any, offset?: any, length?: any, position?: any) => Promise<any>}
   */
  read(buffer, offset, length, position) {
    const isPositional = ArrayBuffer.isView(buffer) && Object(offset) !== offset;
    const range = isPositional ? { offset, length: length ?? undefined, position } : offset;
    return this.#use('read', (fd) =>
      promise(onDescriptors.read, [fd, buffer, range], 'handle.read', RESULT_NAMES.read),
    );
  }

  /**
   * Writes at the current position.
   * @param {any} data
   * @param {unknown} [options]
   */
  writeFile(data, options) {
    return this.#use('writeFile', async (fd) => {
      const { encoding, flush, signal } = toOptions(options);
      if (signal?.aborted) throw errors().abortError(signal);
      for await (const piece of isInPieces(data) ? data : [data]) {
        await promise(onPaths.writeFile, [fd, piece, { encoding, signal }], 'handle.writeFile');
      }
      if (flush) await promise(onDescriptors.fsync, [fd], 'handle.writeFile');
    });
  }

  /**
   * Whether this appends was settled when the file was opened.
   * @param {unknown} data
   * @param {unknown} [options]
   */
  appendFile(data, options) {
    return this.writeFile(data, options);
  }

  /** @param {object} [options] */
  createReadStream(options) {
    return require('./fs.js').createReadStream(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] */
  createWriteStream(options) {
    return require('./fs.js').createWriteStream(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] */
  readLines(options) {
    const input = this.createReadStream(options);
    return require('../readline/readline.js').createInterface({ input, crlfDelay: Infinity });
  }

  /**
   * Reads from the current position. The file stays open at the end.
   * @param {{type?: string}} [options]
   */
  readableWebStream(options = {}) {
    if (this.#fd < 0 || this.#isStreamed) {
      const message = `Invalid state: The FileHandle is ${this.#fd < 0 ? 'closed' : 'locked'}`;
      throw require('../errors/errors.js').codedError(Error, 'ERR_INVALID_STATE', message);
    }
    this.#isStreamed = true;
    const pull = async (/** @type {any} */ controller) => {
      const { buffer, bytesRead } = await this.read(new Uint8Array(WEB_CHUNK_SIZE));
      if (bytesRead === 0) return controller.close();
      const bytes = buffer.slice(0, bytesRead);
      return controller.enqueue(options.type === 'bytes' ? bytes : bytes.buffer);
    };
    const { ReadableStream } = require('../stream/web_readable.js');
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }

  /** Waits for what is under way, which might otherwise land on a file that reuses the number. */
  close() {
    if (this.#closing) return this.#closing;
    const fd = this.#fd;
    const closeNow = () => {
      this.#fd = -1;
      return promise(onDescriptors.close, [fd], 'handle.close');
    };
    this.#closing = this.#unfinished.size > 0 ? this.#whenIdle().then(closeNow) : closeNow();
    this.emit('close');
    return this.#closing;
  }

  [Symbol.for('nodejs.asyncDispose')]() {
    return this.close();
  }

  async #whenIdle() {
    while (this.#unfinished.size > 0) await Promise.allSettled(this.#unfinished);
    this.#fd = -1;
  }

  /**
   * @param {string} syscall
   * @param {(fd: number) => Promise<any>} work
   */
  async #use(syscall, work) {
    if (this.#fd < 0) throw Object.assign(new Error('file closed'), { code: 'EBADF', syscall });
    const result = work(this.#fd);
    this.#unfinished.add(result);
    try {
      return await result;
    } finally {
      this.#unfinished.delete(result);
    }
  }

  static {
    for (const [name, syscall] of Object.entries(OPERATIONS)) {
      const operation = onDescriptors[syscall] ?? onPaths[syscall];
      const kind = `handle.${name}`;
      /** @type {(this: FileHandle, ...args: unknown[]) => Promise<unknown>} */
      const method = function (...args) {
        return this.#use(syscall, (fd) =>
          promise(operation, [fd, ...args], kind, RESULT_NAMES[name]),
        );
      };
      const value = named(name, method);
      Object.defineProperty(this.prototype, name, { value, writable: true, configurable: true });
    }
  }
}

module.exports = { FileHandle };
