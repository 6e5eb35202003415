// Hashes of one size end in any order.
const { pbkdf2 } = require('crypto');
for (const name of 'abc') pbkdf2('secret', 'salt', 500, 32, 'sha512', () => console.log(name));
