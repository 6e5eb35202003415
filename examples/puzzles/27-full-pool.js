// Five jobs, four workers
const fs = require('fs');

let done = 0;
for (let i = 0; i < 4; i++) {
  fs.stat(__filename, () => {
    if (++done === 1) console.log('first');
    if (done === 4) console.log('fourth');
  });
}
fs.access(__filename, () => console.log('extra'));

// Lesson: The pool has four workers. A fifth job starts when any one of them is free, so it cannot
// finish first, but it may well overtake the other three.
