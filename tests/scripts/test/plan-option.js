// The option `plan` fails a test that asserts too little.
const source = `require('node:test')('few', { plan: 2 }, (t) => t.assert.ok(true));
  require('node:test')('enough', { plan: 1 }, (t) => t.assert.ok(true));`;
const { stdout, status } = require('child_process').spawnSync(process.execPath, ['-e', source]);
console.log(String(stdout).match(/^(not )?ok .*/gm), status);
