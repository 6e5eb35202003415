/** Received header or trailer fields, as the lines that came. */
export type Lines = Uint8Array;

export interface ParserOwner {
  /**
   * `first` and `second` are a method and a URL, or a status code and its reason. `notes` is 0 for
   * an everyday head, and otherwise has NOTE_ bits. `version` is 11 for HTTP/1.1.
   */
  onHead(first: any, second: string, lines: Lines, notes: number, version: number): void;
  onBody(bytes: Uint8Array): void;
  onEnd(trailers?: Lines): void;
  onError(code: string, reason: string, packet: Uint8Array, bytesParsed: number): void;
}

export interface Parser {
  execute(bytes: Uint8Array | string): void;
  /** The peer has ended. */
  finish(): void;
  /** Holds back the bytes that have not been parsed, until `proceed`. */
  halt(): void;
  proceed(): void;
  /** Takes a stream handle's bytes before they reach its socket. */
  consume(handle: unknown): void;
  unconsume(): void;
  /** During a callback: the bytes that have arrived and are not yet parsed. */
  rest(): Uint8Array;
  /** There are no callbacks after this. Every parser must be closed. */
  close(): void;
  /** Milliseconds since the message in progress began; undefined between messages. */
  readonly elapsed: number | undefined;
}

export function createParser(
  owner: ParserOwner,
  isForRequests: boolean,
  sizeLimit: number,
  isLenient?: boolean,
  expectsNoBody?: boolean,
): Parser;

export const NOTE_CLOSES: number;
export const NOTE_UPGRADE: number;
export const NOTE_EXPECTS: number;
export const NOTE_NO_HOST: number;

/** Names and values in turn, of the first `most` fields. */
export function listFields(lines: Lines | null, most: number): string[];
/** By lower-case name, with repeated fields joined or dropped. */
export function mergeFields(lines: Lines | null, most: number, joinsAll: boolean): any;

/** A shallow copy, with the same prototype, of an object that has only named data properties. */
export function copyBlank(blank: object): any;

export function isName(name: unknown): boolean;
export function isValue(value: unknown): boolean;
/** What setHeader has been given, by the name in lower case. */
export type SetFields = Record<string, [name: string, value: any]>;
/** Returns the fields, which are new if there were none, or undefined if the field is not valid. */
export function setField(
  fields: SetFields | null,
  name: unknown,
  value: unknown,
): SetFields | undefined;

/**
 * Sets `message._header`, and returns 0 or HEAD_EXPECTS; anything else is a refusal.
 * `fields` are SetFields if they `wereSet`; otherwise values by name, or names and values in turn.
 * `removed` has the fieldBit of each field that the script does not want added.
 * `firstLine` is a request line, or with a `status` its reason.
 */
export function composeHead(
  message: object,
  fields: object | null | undefined,
  wereSet: boolean,
  removed: number,
  firstLine: string,
  status?: number,
): number;
export function fieldBit(name: string): number;
export const HEAD_EXPECTS: number;
export const HEAD_INVALID_TRAILER: number;

export function byteLength(chunk: string | Uint8Array, encoding?: string): number;
/**
 * Joins the three parts. If `parser` has consumed a stream, it writes there what can go at once.
 * Returns what is left to write, or undefined if all has gone.
 */
export function frame(
  before: string,
  chunk: string | Uint8Array,
  encoding: string | undefined,
  isChunked: boolean,
  after: string,
  parser?: Parser | null,
): Uint8Array | undefined;
