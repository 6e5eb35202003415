// Ticks against microtasks
Promise.resolve().then(() => console.log('promise'));
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));
console.log('script');

// Lesson: There are two queues. Ticks go first; promises and queueMicrotask share the second.
