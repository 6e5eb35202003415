// A delay of zero
console.log('start');
setTimeout(() => console.log('timeout'), 0);
console.log('end');

// Lesson: A callback never interrupts running code. The whole script runs first, and only then does
// the loop start to look at timers.
