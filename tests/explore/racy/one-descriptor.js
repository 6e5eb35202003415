// Two writes to one descriptor have no order.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
const descriptor = fs.openSync(file, 'w');
fs.write(descriptor, 'a', () => {});
fs.write(descriptor, 'b', () => {});
process.once('beforeExit', () => console.log(fs.readFileSync(file, 'utf8')));
