// binding.c

export interface Statement {
  kind: 'expression' | 'var' | 'let' | 'const' | 'class' | 'function' | 'other';
  /** As far as the next statement. */
  text: string;
  /** What it declares. */
  names: string[];
}

/** The statements in the body of the one function that `source` is. Throws a SyntaxError. */
export function outline(source: string): Statement[];

/** Calls a script. Ctrl-C makes it throw ERR_SCRIPT_EXECUTION_INTERRUPTED. */
export function runUntilBreak(script: Function): any;
