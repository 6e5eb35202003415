// A number in place of a path or a plain 0 is a negative error code.

export const platform: string;
export const architecture: string;
export const version: string;
export const programName: string;
export const options: string[];
/** The name and then the value of each option for module/settings.js, if there is any. */
export const settings: string[] | undefined;
/** process.argv without its first element. */
export const scriptArguments: string[];

export function write(descriptor: number, data: string | ArrayBufferView): number;
export function hasColors(descriptor: number): boolean;
export function isTerminal(descriptor: number): boolean;
export function streamExists(descriptor: number): boolean;
export function noteStream(descriptor: number): void;

export function directory(): string | number;
export function executable(): string | number;
export function changeDirectory(path: string): number;
export function pid(): number;
export function ppid(): number;
export function getuid(): number;
export function getgid(): number;
export function geteuid(): number;
export function getegid(): number;
/** Returns the mask before. A negative one changes nothing. */
export function umask(mask: number): number;
export function environment(): string[];
export function setVariable(name: string, value?: string): void;
export function usage(): {
  user: number;
  system: number;
  resident: number;
  peakResident: number;
  heap: number;
};

/** Milliseconds since the process started, on the loop's clock. */
export function now(): number;

export function setExitCode(code: number): void;
/** Returns whether this call is the first. From then on, no tick is queued. */
export function beginExit(): boolean;
export function exit(code: number): never;
export function abort(): never;

export function findSite(
  value: unknown,
  wasThrown: boolean,
): { file: string; line: number } | undefined;
