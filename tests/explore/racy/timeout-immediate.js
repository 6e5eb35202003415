// At top level, a 1 ms timeout races an immediate.
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
