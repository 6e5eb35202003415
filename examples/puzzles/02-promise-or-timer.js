// A promise against a timer
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('script');

// Lesson: A promise's callback is a microtask. Microtasks run as soon as the current code has
// ended, before the loop takes another step.
