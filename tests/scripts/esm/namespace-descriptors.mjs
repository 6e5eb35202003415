// A namespace describes each export as a writable value, which only its module can write.
import * as namespace from './namespace-descriptors.mjs';

const self = namespace;

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name);
  }
}

attempt(() => Object.getOwnPropertyDescriptor(self, 'count'));
attempt(() => self);
export let count = 1;
const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(self));
count++;
attempt(() => [copy.count, Object.getOwnPropertyDescriptor(self, 'count')]);
for (const change of [{}, { value: 2 }, { value: 3 }, { writable: false }, { get() {} }]) {
  attempt(() => Reflect.defineProperty(self, 'count', change));
}
attempt(() => Reflect.set(self, 'count', 3));
attempt(() => Object.freeze(self));
attempt(() => [Object.isFrozen(self), Object.isSealed(Object.seal(self)), self]);
