// The rest of what unpatched Duktape gets wrong without saying so: see engine-traps.js.
function operands() {
  let a = 1, t;
  const results = [(t = 1, t) + (t = 2, t)];
  switch (a) { case (a = 2, 1): results.push('first'); }
  return results;
}
const fixed = 1;
try { fixed = 2; } catch (error) { console.log(error.name, fixed, operands()); }
console.log((function () { 'use strict'; { function inner() {} inner(); } return eval('typeof inner'); })());
var named = function ( ) { /* as written */ };
console.log(named.name, String(named));

const symbol = Symbol('key');
const shadowing = Object.defineProperty(Object.create({ a: 1, b: 2 }), 'a', { value: 3 });
for (const key in shadowing) console.log(key, Object.assign({}, { [symbol]: 1 })[symbol]);
const ranked = Array.from({ length: 100 }, (_, id) => ({ id, rank: id % 2 }));
console.log(ranked.sort((a, b) => a.rank - b.rank).every(({ id }, i) => id === (i < 50 ? 2 * i : 2 * i - 99)));

console.log(new TextDecoder('utf-16le').decode(Buffer.from('4100', 'hex')), Buffer.from('😀').toString().length);
console.log(typeof Buffer.from([0x81, 0x61]).toString(), new Date('2020-01-02T03:04').getHours());
