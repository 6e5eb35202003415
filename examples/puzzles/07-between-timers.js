// Between two timers
setTimeout(() => {
  console.log('one');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}, 0);
setTimeout(() => console.log('two'), 0);

// Lesson: The tick and microtask queues are drained after every callback, not once for each phase.
