// binding.c. An encoding is a number from encodings.js, and offsets are clamped to their view.

type Bytes = ArrayBufferView | ArrayBufferLike;
type Pattern = Bytes | string | number;

export const MAX_LENGTH: number;
export function adoptPrototype(prototype: object): void;
/** -1 for a name that is no encoding. */
export function findEncoding(name: unknown): number;
export function allocate(size: number): any;
export function view(arrayBuffer: ArrayBufferLike, offset: number, size: number): any;
/** A method: `this` is the Buffer. */
export function subarray(start?: number, end?: number): any;
export function from(source: Bytes | string, encoding?: number): any;
export function utf8Length(string: string): number;
export function decode(view: Bytes, encoding: number, start?: number, end?: number): string;
export function write(
  view: Bytes,
  string: string,
  encoding: number,
  start?: number,
  end?: number,
): number;
export function copy(
  source: Bytes,
  start: number,
  end: number | undefined,
  target: Bytes,
  targetStart: number,
): number;
export function compare(
  a: Bytes,
  b: Bytes,
  aStart?: number,
  aEnd?: number,
  bStart?: number,
  bEnd?: number,
): number;
export function fill(
  view: Bytes,
  pattern: Pattern,
  encoding: number,
  start?: number,
  end?: number,
): boolean;
export function search(
  view: Bytes,
  pattern: Pattern,
  encoding: number,
  start: number,
  forwards: boolean,
): number;
export function swap(view: Bytes, width: number): void;
export function isAscii(view: Bytes): boolean;
export function isUtf8(view: Bytes): boolean;
