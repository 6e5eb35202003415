// Disposing of a timer clears it, as TypeScript's `using` expects.
setTimeout(() => console.log('timeout'), 1)[Symbol.dispose]();
setImmediate(() => console.log('immediate'))[Symbol.dispose]();
setTimeout(() => console.log('only this'), 1);
