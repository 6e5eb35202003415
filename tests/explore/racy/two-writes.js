// Either of two writes to one file may be the last.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
Promise.all([fs.promises.writeFile(file, 'long text'), fs.promises.writeFile(file, 'short')]).then(
  () => console.log(fs.readFileSync(file, 'utf8')),
);
