// The sets of percent.h.
export const CONTROLS: number;
export const FRAGMENT: number;
export const QUERY: number;
export const SPECIAL_QUERY: number;
export const USER: number;

export function encode(text: string, set: number): string;
/** Never fails: bytes that are not UTF-8 become U+FFFD. */
export function decode(text: string, plusIsSpace?: boolean): string;
/** "a=1&b=2" gives ['a', '1', 'b', '2']. */
export function parseForm(text: string): string[];
export function writeForm(items: string[]): string;
/** Resolves "." and ".." in a path that is empty or starts with a slash, and encodes it. */
export function normalizePath(path: string, isFile: boolean): string;
/** All eight groups of the address, in hexadecimal without leading zeros. */
export function parseIPv6(text: string): string | undefined;
export function mapDomain(text: string): string;
export function isValidLabel(label: string): boolean;
