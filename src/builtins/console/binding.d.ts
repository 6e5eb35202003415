export function log(...values: unknown[]): void;
export function info(...values: unknown[]): void;
export function debug(...values: unknown[]): void;
export function dirxml(...values: unknown[]): void;
export function warn(...values: unknown[]): void;
export function error(...values: unknown[]): void;
/** While this is true, every line goes through global.js. */
export function setIndented(isIndented: boolean): void;
