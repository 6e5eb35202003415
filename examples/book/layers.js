const fs = require('node:fs');

fs.stat(__filename, (error, stats) => console.log('3. a file?', stats.isFile()));
console.log('1. asked');
console.log('2. the script has no more lines');
