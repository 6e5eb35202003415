/** A handle that starts unreferenced. */
export class Port {
  /** `deliver` is called in the poll phase, for as long as messages are waiting. */
  constructor(deliver: () => void);
  setWaiting(count: number): void;
  ref(): void;
  unref(): void;
  hasRef(): boolean;
  /** Calls back in the close phase. */
  close(callback: () => void): void;
}
