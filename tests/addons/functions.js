// An addon's functions and classes look and behave as they do in Node.
const addon = require('./fixtures/load.js')('objects');
const { brief } = require('./fixtures/show.js');

const print = (parts) => console.log(parts.map(brief).join(' | '));
function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log('threw', `${error}`);
  }
}

const { describeCall, method } = addon;
print(describeCall());
print(describeCall.call(5, 'a', 'b', 3, 4, 5, 6, 7));
print(method.call({ a: 1 }));
print(new describeCall(1));
print(addon.getter.slice(1));
console.log(describeCall, method, describeCall.length, `${describeCall}`, addon.name);
console.log(Object.getOwnPropertyDescriptor(addon, 'getter'));
console.log(describeCall instanceof Function, describeCall.bind(null, 1)(2)[2]);

const key = Symbol('key');
const Counter = addon.defineCounter(key);
const counter = new Counter(5);
counter.total = 2;
console.log(Counter, counter, counter.add(3), counter.total, counter.unit, Counter.LIMIT);
console.log(Object.getOwnPropertyNames(Counter.prototype).sort(), Counter.describe, Counter());
console.log(Object.getOwnPropertyDescriptor(Counter.prototype, 'add'), counter[key]()[3]);
console.log(Reflect.ownKeys(counter), counter.constructor === Counter);
class Double extends Counter {
  add(amount) {
    return super.add(2 * amount);
  }
}
console.log(new Double(1).add(2), new Double() instanceof Counter);
const Stranger = addon.defineCounter(key);
for (const receiver of [{}, undefined, Object.create(counter), new Stranger(1)]) {
  attempt(() => counter.add.call(receiver, 1));
}
attempt(() => Counter.prototype.total);

attempt(() => addon.callAndPassOn(() => JSON.parse('[1]')));
attempt(() => addon.callAndPassOn(() => addon.callAndPassOn(() => null.x)));
attempt(function recurse() {
  return addon.callAndPassOn(recurse);
});
console.log(addon.useScopes(), addon.lend(addon.borrow), addon.adjustMemory());
addon.describeHost();

function* generate() {
  yield addon.callAndPassOn(() => [...(function* inner() { yield describeCall(1, 2)[2]; })()]);
}
console.log([...generate()]);
