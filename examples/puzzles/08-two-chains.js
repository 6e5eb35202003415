// Two chains of promises
Promise.resolve()
  .then(() => console.log('a1'))
  .then(() => console.log('a2'))
  .then(() => console.log('a3'));
Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'));

// Lesson: A .then() is queued only when the one before it has run, and then at the back. So chains
// take turns.
