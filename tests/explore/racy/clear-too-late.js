// An immediate may or may not be in time to clear a timeout.
const timeout = setTimeout(() => console.log('timeout'), 1);
setImmediate(() => clearTimeout(timeout));
