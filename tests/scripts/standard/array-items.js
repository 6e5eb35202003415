// Where an array keeps its items makes no difference, and a prototype has its say about a hole.
const far = [];
far.label = 'kept';
for (let i = 30000; i--; ) far[i] = i % 7 === 0 ? { i } : i;
console.log(far.length, far[7], far[29999], Object.keys(far).slice(-2), far.label);
let sum = 0;
while (far.length > 0) sum += Number(far.shift()) || 0;
console.log(sum, far);

const guarded = [];
Object.defineProperty(guarded, 999, { value: 'fixed', enumerable: true });
for (let i = 999; i--; ) if (i !== 5) guarded[i] = i;
guarded[999] = 'changed';
console.log(guarded[999], guarded[998], 5 in guarded);

const seen = [];
class Watched extends Array {
  set 1(value) {
    seen.push(value);
  }
}
const watched = new Watched(3);
watched[0] = 'a';
watched[1] = 'b';
watched.length = 1;
watched.push('c', 'd');
console.log(seen, Object.keys(watched));

const behindProxy = new Array(2);
Object.setPrototypeOf(behindProxy, new Proxy([], { set: (_, key) => seen.push(key) }));
behindProxy[0] = 1;
const behindFrozen = Object.setPrototypeOf(new Array(2), Object.freeze(['first']));
behindFrozen[0] = 'second';
console.log(seen, Object.keys(behindProxy), behindFrozen[0]);

for (const prototype of [Array.prototype, Object.prototype]) {
  let calls = 0;
  Object.defineProperty(prototype, 1, { set: () => calls++, configurable: true });
  const [holed, full] = [new Array(3), [1, 2]];
  holed[1] = 'lost';
  full[1] = 'own';
  full.unshift(0);
  delete prototype[1];
  console.log(calls, holed, full);
}

const { proxy, revoke } = Proxy.revocable([], {});
const outer = new Proxy(proxy, {});
console.log(Array.isArray(outer), Array.isArray(new Proxy({}, {})), Array.isArray());
revoke();
try {
  Array.isArray(outer);
} catch (error) {
  console.log(error.message);
}
console.log(outer === proxy, Object.getOwnPropertyNames(globalThis).filter((n) => n[0] === '$'));
