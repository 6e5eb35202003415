// A timer that is long overdue
setTimeout(() => console.log('timeout'), 10);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));

const until = Date.now() + 30;
while (Date.now() < until);
console.log('busy');

// Lesson: A delay is a least time, not a promise. An overdue timer still waits for the script and
// its microtasks, but then it is sure to beat the immediate.
