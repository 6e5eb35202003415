// The race is run again when beforeExit revives the loop.
process.once('beforeExit', () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
});
