// The order of two effects is not that of their callbacks.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
fs.writeFileSync(file, 'text');
fs.unlink(file, () => console.log('removed'));
fs.stat(file, (error) => console.log(error ? 'gone' : 'there'));
