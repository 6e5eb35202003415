const fs = require('node:fs');

fs.stat(__filename, () => console.log('file'));
setTimeout(() => console.log('timer'), 2);
