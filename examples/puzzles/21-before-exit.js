// A second life
process.once('beforeExit', () => {
  console.log('beforeExit');
  setTimeout(() => console.log('revived'), 0);
});
process.on('exit', () => {
  console.log('exit');
  setTimeout(() => console.log('afterlife'), 0);
});
setImmediate(() => console.log('immediate'));

// Lesson: Work that is scheduled in 'beforeExit' starts the loop again. After 'exit' it never
// turns.
