// Appends land in either order.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
fs.appendFile(file, 'a', () => {});
fs.appendFile(file, 'b', () => {});
process.once('beforeExit', () => console.log(fs.readFileSync(file, 'utf8')));
