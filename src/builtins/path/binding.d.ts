/**
 * The names in `text`, with `.` and `..` carried out, and one separator between them and none at
 * either end. Nothing lies above the root of a path that is absolute.
 */
export function collapse(text: string, separator: string, isAbsolute: boolean): string;
