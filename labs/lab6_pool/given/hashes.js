// Six slow jobs and a quick one. Try: ./lab run trace hashes.js
const crypto = require('crypto');
const started = Date.now();
const say = (what) => () => console.log(what, 'after', Date.now() - started, 'ms');

for (let i = 1; i <= 6; i++) crypto.pbkdf2('secret', 'salt', 200000, 32, 'sha256', say(`hash ${i}`));
require('fs').stat('.', say('stat'));
