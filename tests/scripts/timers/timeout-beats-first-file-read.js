// A timeout of 0 from the main script runs before a file read, even if nothing was printed yet.
// In Node that is a race, and this is its usual winner.
setTimeout(() => console.log('timeout'), 0);
require('fs').readFile(__filename, () => console.log('read'));
