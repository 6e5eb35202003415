/**
 * What a value was created as, which a script cannot fake: "Array", "Map", "Date", "Uint8Array",
 * "Object" and so on; "" for a primitive.
 */
export function kindOf(value: unknown): string;
/** The own keys, strings and then symbols: the enumerable ones, unless `withHidden`. */
export function keysOf(object: object, withHidden?: boolean): (string | symbol)[];
/** Some of the items at the start of an array: never one with a getter, nor any after a hole. */
export function plainItems(array: unknown[], most: number): unknown[];
/** The own keys that are not array indices: strings, then symbols. Not for a proxy. */
export function namedKeys(object: object, withHidden?: boolean): (string | symbol)[];
/** Each is an ArrayBuffer or a view of one. */
export function sameBytes(a: object, b: object): boolean;
/** The width on a terminal of text that has no escape sequences. */
export function countColumns(text: string): number;
/** Where each of the characters that a reader sees ends. */
export function graphemeEnds(text: string): number[];

export function format(...values: unknown[]): string;
export function formatWith(options: object | undefined, ...values: unknown[]): string;
/** From now on, `format` passes any value but a string to util.inspect. */
export function noteRestyled(): void;

/** Puts the text in the first kind of quotation marks that it does not contain. */
export function quote(text: string): string;
/** The text as it would be between single quotation marks. */
export function escape(text: string): string;
/** Whether the key is printed with no quotation marks. */
export function isPlainKey(key: string): boolean;
