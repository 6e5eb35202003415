/** The milliseconds that the loop has slept in poll since the first call, and the rest. */
export function loopTimes(): { idle: number; active: number };
