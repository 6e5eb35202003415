// A rejection falls through
Promise.reject(new Error('no'))
  .then(() => console.log('skipped'))
  .catch(() => console.log('caught'));
Promise.resolve()
  .then(() => console.log('one'))
  .then(() => console.log('two'));

// Lesson: A .then() with no handler for a rejection still takes a turn to pass it on.
