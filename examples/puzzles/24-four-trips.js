// Four trips to the pool
const fs = require('fs');

fs.readFile(__filename, () => console.log('read'));
setImmediate(() => {
  console.log('one');
  setImmediate(() => console.log('two'));
});

// Lesson: readFile is four jobs: open, stat, read and close. Each comes back in a poll phase of its
// own, so even the fastest disk needs four iterations.
