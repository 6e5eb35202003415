// The grand tour
const fs = require('fs');

async function load() {
  await fs.promises.stat(__filename);
  console.log('loaded');
  process.nextTick(() => console.log('tick'));
  setTimeout(() => console.log('timeout'), 0);
  setTimeout(() => console.log('unref'), 500).unref();
  setImmediate(() => {
    console.log('immediate');
    queueMicrotask(() => console.log('microtask'));
    process.nextTick(() => console.log('inner'));
  });
  return Promise.resolve();
}

load().then(() => console.log('then'));
process.on('beforeExit', () => console.log('beforeExit'));
console.log('script');

// Lesson: What follows an await is a microtask, in the phase that settled its promise: here, poll.
// So microtasks beat the tick, and the immediate beats the timer.
