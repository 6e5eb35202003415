export interface Library {
  handle: unknown;
  /** Whether it registers in either of Node-API's ways. */
  isAddon: boolean;
  /** Of Node-API, that it was built for. */
  version: number;
}

/** The latest version of Node-API that Rondo has. */
export const VERSION: number;
export const EXPERIMENTAL_VERSION: number;

/** On failure, gives the system's message. */
export function open(path: string, flags: number): Library | string;
/** Runs the addon's initializer with a new env, and returns the exports. */
export function initialize(handle: unknown, fileUrl: string, exports: object): unknown;
export function setNodeVersion(major: number, minor: number, patch: number): void;
/** The text of each of include/'s files, by name. */
export function getHeaders(): Record<string, string>;
