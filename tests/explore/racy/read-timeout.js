// A file's callback races a short timer.
require('fs').readFile(__filename, () => console.log('read'));
setTimeout(() => console.log('timeout'), 2);
