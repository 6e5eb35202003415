// tape runs tests in order and prints TAP.
const test = require('tape');

test('at once', (t) => {
  t.deepEqual({ a: [new Map([[1, /x/]])] }, { a: [new Map([[1, /x/]])] });
  t.notDeepEqual(new Uint8Array(1), new Int8Array(1));
  t.throws(() => null.x, TypeError);
  t.end();
});
test('later', async (t) => {
  t.equal(await 1, 1, 'awaited');
  t.test('inside', (inner) => {
    inner.plan(1);
    setImmediate(inner.pass, 'planned');
  });
});
