// A job that really takes long may outlast a timer.
require('crypto').pbkdf2('secret', 'salt', 50000, 32, 'sha512', () => console.log('hash'));
setTimeout(() => console.log('timeout'), 15);
