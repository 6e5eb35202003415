export interface Hook {
  close(callback?: () => void): void;
  ref(): this;
  unref(): this;
  hasRef(): boolean;
}

export function phase(): string;
export function iteration(): number;
/** From now on, whyAlive can tell which line made each thing. */
export function noteLines(): void;
export function whyAlive(): { kind: string; file?: string; line?: number }[];
export function pending(callback: () => void): void;
export function idle(callback?: () => void): Hook;
export function prepare(callback?: () => void): Hook;
export function check(callback?: () => void): Hook;
