// Two read-and-write steps lose an update.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
fs.writeFileSync(file, '0');
function increment() {
  fs.readFile(file, 'utf8', (error, text) => fs.writeFileSync(file, `${Number(text) + 1}`));
}
increment();
increment();
process.once('beforeExit', () => console.log(fs.readFileSync(file, 'utf8')));
