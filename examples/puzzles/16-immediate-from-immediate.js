// An immediate from an immediate
setImmediate(() => {
  console.log('first');
  setImmediate(() => console.log('nested'));
  process.nextTick(() => console.log('tick'));
});
setImmediate(() => console.log('second'));

// Lesson: An immediate that is queued in the check phase waits for the next iteration. That is why
// setImmediate cannot starve the loop, as ticks can.
