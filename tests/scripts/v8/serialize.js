// v8.serialize writes Node's bytes, and deserialize reads them back or refuses them.
const { deserialize, serialize } = require('v8');

const cycle = { 2: 'index' };
cycle.self = [cycle, Buffer.from('hi'), new Date(1), cycle];
const error = Object.assign(new RangeError('far', { cause: 1 }), { stack: 'RangeError: far' });
for (const value of [
  [undefined, null, true, false, 'é', -1, 300],
  { a: 1.5, b: -0, c: 2 ** 31, d: NaN, 世: '界😀\ud800' },
  Object.assign([1, , 3], { extra: 1 }),
  cycle,
  new Map([[[1], new Set([/a/gsu])]]),
  [new Float64Array([1]), new Int16Array([-2]), new Uint8Array([7]).buffer],
  [Object(1), Object('a'), Object(false)],
  JSON.parse('{"__proto__":1}'),
  error,
]) {
  const bytes = serialize(value);
  console.log(bytes.toString('hex'), deserialize(bytes));
}
const whole = serialize(cycle);
for (const attempt of [
  () => serialize({ f: Symbol('s') }),
  () => serialize(new WeakMap()),
  () => deserialize(whole.subarray(0, -3)),
  () => deserialize(Buffer.from('text')),
]) {
  try {
    attempt();
  } catch ({ message }) {
    console.log(message);
  }
}
