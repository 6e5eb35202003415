// A timer that nobody waits for
setTimeout(() => console.log('short'), 20).unref();
setTimeout(() => console.log('medium'), 100);
setTimeout(() => console.log('long'), 500).unref();

// Lesson: unref() does not cancel a timer. It fires if something else keeps the loop alive for long
// enough, and otherwise the process ends without it.
