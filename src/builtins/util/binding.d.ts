/** The own keys that are not array indices: strings, then symbols. Not for a proxy. */
export function namedKeys(object: object, withHidden?: boolean): (string | symbol)[];
/** Each is an ArrayBuffer or a view of one. */
export function sameBytes(a: object, b: object): boolean;
/** The width on a terminal of text that has no escape sequences. */
export function countColumns(text: string): number;
/** Where each of the characters that a reader sees ends. */
export function graphemeEnds(text: string): number[];
