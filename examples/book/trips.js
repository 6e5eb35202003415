const fs = require('node:fs');

fs.readFile(__filename, () => console.log('readFile, asked first'));
fs.stat(__filename, () => console.log('stat, asked second'));
