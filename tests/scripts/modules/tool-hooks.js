// The private members of node:module, by which tools redirect, mock and wrap `require`.
const Module = require('module');
const fs = require('fs');
const path = require('path');

const root = fs.realpathSync(fs.mkdtempSync(path.join(require('os').tmpdir(), 'rondo-')));
for (const [name, text] of Object.entries({
  'one/node_modules/a/index.js': 'module.exports = "one"',
  'two/node_modules/a/index.js': 'module.exports = "two"',
  'a.spec.js': '',
  'secret.js': 'var secret = 7; // no newline',
})) {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  fs.writeFileSync(path.join(root, name), text);
}

for (const name of ['one', 'two']) {
  const filename = path.join(root, name, 'x.js');
  const parent = { id: filename, filename, paths: Module._nodeModulePaths(path.dirname(filename)) };
  console.log(require(Module._resolveFilename('a', parent)), Module._load('a', parent));
  console.log(require(Module._findPath('a', parent.paths)), Module._findPath('b', parent.paths));
}

require.extensions['.spec.js'] = (loaded) => (loaded.exports = 'by the longest extension');
console.log(require(path.join(root, 'a.spec.js')));

require.cache.os = { exports: { isMock: true } };
console.log(require('os').isMock, require('node:os').isMock);
console.log(module.children.includes(new Module('made', module)), Module._resolveLookupPaths('fs'));

Module.wrapper[1] = `\nexports.secret = secret;${Module.wrapper[1]}`;
console.log(require(path.join(root, 'secret.js')));
fs.rmSync(root, { recursive: true });
