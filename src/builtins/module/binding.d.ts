export function kindOf(path: string): 'file' | 'directory' | undefined;
export function realPath(path: string): string;
/** The text without its BOM, or a negative error code. With no path, standard input. */
export function readSource(path?: string): string | number;

/** Throws its SyntaxError, if it has one, and declares nothing. */
export function checkScript(source: string, filename: string): void;
export function compileScript(source: string, filename: string): () => unknown;
export function compileCommonJs(source: string, filename: string): Function;
export function compileModule(source: string, filename: string): () => Generator<any, void, any>;
/** Where a SyntaxError from one of those points. Undefined for any other value. */
export function syntaxErrorSite(
  error: unknown,
): { file: string; line: number; column: number; width: number } | undefined;
/** Gives an error such a site, and returns it. */
export function pointAt<T>(error: T, file: string, line: number): T;

/** These queue microtasks, named for the tools. The first lets some turns of others go before. */
export function queueTopLevel(run: () => void, turns: number): void;
export function queueEnd(run: () => void): void;

/** An empty object with no prototype, which util.types knows for a module's namespace. */
export function createNamespace(): object;

/** The exports of an embedded module, or undefined if there is none at that path. */
export function loadEmbedded(path: string): any;
