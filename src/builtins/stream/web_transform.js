// TransformStream, and the two that turn text into bytes and back.
'use strict';

const { illegalConstructor } = require('../errors/errors.js');
const { validateObject } = require('../errors/validate.js');
const { ReadableStream } = require('./web_readable.js');
const shared = require('./web_shared.js');
const { WritableStream } = require('./web_writable.js');

const { Deferred, WEB, attach, faceOf, invalidState, promised } = shared;

/** @type {(chunk: unknown, controller: any) => void} */
const passOn = (chunk, controller) => controller.enqueue(chunk);

/** The workings of one TransformStream: a sink that waits until the source is asked for more. */
class Transformer {
  /** Pending while the readable side wants nothing. */
  demand = new Deferred();
  controller = faceOf(TransformStreamDefaultController, this);

  /**
   * @param {TransformStream} face
   * @param {any} transformer
   * @param {any} writableStrategy
   * @param {any} readableStrategy
   */
  constructor(face, transformer, writableStrategy, readableStrategy) {
    this.face = face;
    attach(face, this); // before start(), which can see the face
    const owner = transformer.transform === undefined ? { transform: passOn } : transformer;
    const transform = promised(owner, 'transform', 'transformer');
    const flush = promised(transformer, 'flush', 'transformer');
    const onCancel = promised(transformer, 'cancel', 'transformer');
    const started = new Deferred();
    const start = () => started.promise;
    const failAndThrow = (/** @type {unknown} */ error) => {
      this.fail(error);
      throw error;
    };
    const write = async (/** @type {unknown} */ chunk) => {
      if (this.demand.isPending) await this.demand.promise;
      if (this.writable[WEB].state === 'erroring') throw this.writable[WEB].error;
      await transform(chunk, this.controller).catch(failAndThrow);
    };
    const close = () => flush(this.controller).then(() => this.readable[WEB].close(), failAndThrow);
    const cancel = (/** @type {unknown} */ reason) =>
      onCancel(reason).then(() => this.fail(reason), failAndThrow);
    const pull = () => this.demand.resolve();

    /** @type {any} */
    this.writable = new WritableStream({ start, write, close, abort: cancel }, writableStrategy);
    const strategy = {
      highWaterMark: readableStrategy?.highWaterMark ?? 0,
      size: readableStrategy?.size,
    };
    /** @type {any} */
    this.readable = new ReadableStream({ start, pull, cancel }, strategy);
    started.resolve(transformer.start?.(this.controller));
  }

  /** @param {unknown} error */
  fail(error) {
    this.readable[WEB].fail(error);
    this.refuseWrites(error);
  }

  /** @param {unknown} error */
  refuseWrites(error) {
    this.writable[WEB].fail(error);
    this.demand.resolve();
  }
}

class TransformStreamDefaultController {
  /** @type {any} */
  [WEB];

  constructor() {
    throw illegalConstructor();
  }

  get desiredSize() {
    return this[WEB].readable[WEB].desiredSize;
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    const transformer = this[WEB];
    const source = transformer.readable[WEB];
    if (!source.isOpen) throw invalidState('Unable to enqueue');
    source.enqueue(chunk);
    if (!source.wantsMore() && !transformer.demand.isPending) transformer.demand = new Deferred();
  }

  /** @param {unknown} error */
  error(error) {
    this[WEB].fail(error);
  }

  terminate() {
    this[WEB].readable[WEB].close();
    this[WEB].refuseWrites(invalidState('TransformStream has been terminated'));
  }
}

/** @type {(stream: any) => Transformer} */
const transformerOf = (stream) => stream[WEB];

class TransformStream {
  /**
   * @param {any} [transformer]
   * @param {any} [writableStrategy]
   * @param {any} [readableStrategy]
   */
  constructor(transformer = {}, writableStrategy = undefined, readableStrategy = undefined) {
    validateObject(transformer, 'transformer');
    new Transformer(this, transformer, writableStrategy, readableStrategy);
  }

  get readable() {
    return transformerOf(this).readable;
  }

  get writable() {
    return transformerOf(this).writable;
  }
}

/**
 * A transformer from a function that is called with each chunk, and with none at the end.
 * @param {(chunk: any, isLast: boolean) => {length: number}} convert
 */
function converter(convert) {
  /** @type {(result: {length: number}, controller: any) => void} */
  const give = (result, controller) => result.length > 0 && controller.enqueue(result);
  return {
    transform: (/** @type {unknown} */ chunk, /** @type {any} */ controller) =>
      give(convert(chunk, false), controller),
    flush: (/** @type {any} */ controller) => give(convert(undefined, true), controller),
  };
}

class TextEncoderStream extends TransformStream {
  constructor() {
    const encoder = new (require('../buffer/text_coding.js').TextEncoder)();
    let halfPair = '';
    super(
      converter((chunk, isLast) => {
        const text = isLast ? halfPair : halfPair + String(chunk);
        halfPair = !isLast && /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
        return encoder.encode(text.slice(0, text.length - halfPair.length));
      }),
    );
  }

  get encoding() {
    return 'utf-8';
  }
}

class TextDecoderStream extends TransformStream {
  #decoder;

  /**
   * @param {string} [encoding]
   * @param {object} [options]
   */
  constructor(encoding, options) {
    const decoder = new (require('../buffer/text_coding.js').TextDecoder)(encoding, options);
    super(converter((chunk, isLast) => decoder.decode(chunk, { stream: !isLast })));
    this.#decoder = decoder;
  }

  get encoding() {
    return this.#decoder.encoding;
  }

  get fatal() {
    return this.#decoder.fatal;
  }

  get ignoreBOM() {
    return this.#decoder.ignoreBOM;
  }
}

shared.declareStreamInterface(TransformStreamDefaultController, (controller) => ({
  stream: controller[WEB].face,
}));
shared.declareStreamInterface(TransformStream, (stream) => ({
  readable: stream.readable,
  writable: stream.writable,
  backpressure: stream[WEB].demand.isPending,
}));
shared.declareStreamInterface(TextEncoderStream, ({ encoding, readable, writable }) => {
  return { encoding, readable, writable };
});
shared.declareStreamInterface(TextDecoderStream, (stream) => {
  const { encoding, fatal, ignoreBOM, readable, writable } = stream;
  return { encoding, fatal, ignoreBOM, readable, writable };
});

module.exports = {
  TextDecoderStream,
  TextEncoderStream,
  TransformStream,
  TransformStreamDefaultController,
};
