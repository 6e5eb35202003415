// The famous race
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));

// Lesson: Both orders are legal. A delay of 0 is really 1 ms, and the loop may or may not take that
// long to reach its first timers phase.
