// The top level of a module
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
console.log('top');
await null;
console.log('awaited');

// Lesson: An ES module's top level is itself a microtask. So here, unlike in a CommonJS script,
// microtasks come before ticks.
