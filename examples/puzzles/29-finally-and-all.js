// The price of finally and all
const ready = Promise.resolve();

ready.finally(() => console.log('finally')).then(() => console.log('after'));
Promise.all([ready, ready]).then(() => console.log('all'));
ready
  .then(() => console.log('one'))
  .then(() => console.log('two'))
  .then(() => console.log('three'))
  .then(() => console.log('four'));

// Lesson: Promise.all listens with .then(), which adds one turn. .finally() hands on a promise of
// its own, which adds two.
