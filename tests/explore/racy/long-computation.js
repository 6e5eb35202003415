// A callback that really computes for long makes a timer due.
setTimeout(() => console.log('timeout'), 10);
setImmediate(() => console.log('immediate'));
require('crypto').pbkdf2Sync('secret', 'salt', 100000, 32, 'sha512');
