// A read that fails makes only one trip.
const fs = require('fs');
fs.readFile(`${__filename}.missing`, (error) => console.log(error.code));
fs.stat(__filename, () => console.log('stat'));
setImmediate(() => console.log('immediate'));
