// A timer against a chain of jobs. Try: ./lab run trace starve.js
const started = Date.now();
setTimeout(() => console.log('the 1 ms timer fired after', Date.now() - started, 'ms'), 1);

function again() {
  if (Date.now() - started < 50) process.nextTick(again);
}
again();
