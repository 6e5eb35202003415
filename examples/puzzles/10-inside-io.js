// The same pair, inside a file callback
const fs = require('fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  console.log('read');
});

// Lesson: File callbacks run in the poll phase, and check comes right after poll. Here the race is
// gone: the immediate always wins.
