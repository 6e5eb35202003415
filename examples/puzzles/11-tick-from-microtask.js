// A tick from a microtask
Promise.resolve().then(() => {
  console.log('first');
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('nested'));
});
Promise.resolve().then(() => console.log('second'));

// Lesson: Ticks have no priority over microtasks that have begun. Each queue is emptied before the
// other gets its turn.
