// fs-extra copies, moves and empties folders, through graceful-fs's patched copy of `fs`.
const fs = require('fs-extra');

async function main() {
  process.chdir(require('./fixtures/folder.js')());
  await fs.outputJson('a/深/data.json', { n: 1 });
  await fs.copy('a', 'b', { preserveTimestamps: true });
  await fs.move('b/深', 'c/d');
  fs.emptyDirSync('a');
  console.log(await fs.readJson('c/d/data.json'), fs.readdirSync('.', { recursive: true }).sort());
  fs.createReadStream('c/d/data.json').pipe(process.stdout);
}
main();
