// A timeout fires twice if it is refreshed too late.
const timeout = setTimeout(() => console.log('timeout'), 2);
setImmediate(() => timeout.refresh());
