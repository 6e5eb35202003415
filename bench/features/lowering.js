// Lowers so many megabytes of Rondo's own modules. A vm.Script that never runs is not compiled further.
const fs = require('fs');
const path = require('path');
const vm = require('vm');

const folder = path.join(__dirname, '../../src/builtins');
const names = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.js'));
const sources = names.sort().map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
let bytes = 0;
for (let i = 0; bytes < Number(process.argv[2]) * 1e6; i++) {
  const source = sources[i % sources.length];
  new vm.Script(`(function module${i}() {${source}})`);
  bytes += source.length;
}
console.log(bytes);
