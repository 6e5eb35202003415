// The executor's shortcuts for calls, instanceof, bytes and defaults change no result.
const { list } = class {
  static list(...values) {
    return JSON.stringify([this, values]);
  }
};
function sloppy(a, b) {
  return [typeof this, a, b].join();
}
const attempt = (action) => {
  try {
    return action();
  } catch (error) {
    return error.name;
  }
};

console.log(list.call(), list.call(1), list.call(1, 2, 3), list.call.call(list, 4, 5));
console.log(list.apply(1, []), list.apply(1, [2]), list.apply(1, [2, 3], 4), list.apply(1, null));
console.log(list.apply(1, Array(2)), list.apply(1, Array(40).fill(0)), list.apply(1, { length: 1 }));
console.log(list.apply.apply(list, [1, [2]]), list.call.apply(list, [1, 2]));
console.log(list.bind(1)(2), list.bind(1, 2)(3), list.bind(1).bind(2).call(3, 4));
console.log(sloppy.call(1, 2), sloppy.apply(undefined, [1, 2, 3]), sloppy.bind('s')(1));
console.log(Math.max.apply(null, [1, 3]), ''.slice.call('abc', 1), [].concat.bind([1])(2));
console.log(new Proxy(list, {}).call(1, 2), eval.call(null, 'typeof list'));
console.log([() => list.call.call({}), () => class {}.call({}), () => Map.apply(0, [])].map(attempt));

class Base {}
class Even {
  static [Symbol.hasInstance](value) {
    return value % 2 === 0;
  }
}
function Bare() {}
Bare.prototype = 1;
const pretender = new Proxy({}, { getPrototypeOf: () => Base.prototype });
console.log(new Base() instanceof Base, Base.prototype instanceof Base, 1 instanceof Base);
console.log(2 instanceof Even, 2 instanceof class extends Even {}, new Base() instanceof Base.bind());
console.log(pretender instanceof Base, Object.create(pretender) instanceof Base);
console.log(1 instanceof Bare, [() => ({}) instanceof Bare, () => ({}) instanceof {}].map(attempt));

const bytes = new Uint8Array(new ArrayBuffer(8), 2, 3);
const clamped = new Uint8ClampedArray(1);
for (const index of [-1, 0, 1, 3]) bytes[index] = clamped[index] = 300 - index * 301;
console.log(bytes[-1], bytes[0], bytes[1], bytes[3], bytes.length, clamped[0]);
console.log(new Uint8Array(bytes.buffer).join(), new Float64Array(3).length);

const defaults = Object.defineProperty({ open: 1 }, 'fixed', { value: 1 });
const child = Object.create(defaults);
child.open = child.fixed = 2;
console.log(child, defaults, child.fixed);

// One place in the code meets its key at different positions, and then not at all.
const read = (object) => object.key;
const shifting = { a: 0, key: 1 };
console.log([shifting, { key: 2 }, { a: 3, b: 4 }, Object.create(shifting)].map(read));
delete shifting.key;
console.log(read(shifting), read(Object.assign(shifting, { b: 5, key: 6 })));
