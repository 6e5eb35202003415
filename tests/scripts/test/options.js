// A test fails if it asserts too little for its plan, is aborted, or both calls back and is async.
const source = `const test = require('node:test');
  test('few', { plan: 2 }, (t) => t.assert.ok(true));
  test('enough', { plan: 1 }, (t) => t.assert.ok(true));
  test('aborted before', { signal: AbortSignal.abort() }, () => {});
  const controller = new AbortController();
  test('aborted', { signal: controller.signal }, () => new Promise(() => setImmediate(() => controller.abort())));
  test('both', async (t, done) => done());`;
const { stdout, status } = require('child_process').spawnSync(process.execPath, ['-e', source]);
console.log(String(stdout).match(/^((not )?ok|# (pass|fail|cancelled)) .*/gm), status);
