// Corners of the library where Duktape's own answer differs from the language's.
const attempt = (action) => {
  try {
    return action();
  } catch (error) {
    return error.name;
  }
};
const { push, pop } = Array.prototype;
const huge = { length: 2 ** 32 };
console.log(push.call(huge, 'x', 'y'), pop.call(huge), huge);
console.log(pop.call({ length: -1, 4294967294: 'x' }), attempt(() => push.call({ length: 2 ** 53 }, 1)));
console.log(attempt(() => Object.freeze([1]).pop()), attempt(() => Object.freeze([]).push()));

console.log('𐐀ß😀Σ'.toLowerCase(), '𐐨ß😀\ud800'.toUpperCase() === '𐐀SS😀\ud800', '𞤢한'.toLocaleUpperCase());
console.log('a'.bold(), 'a'.link('"b"'), attempt(() => ''.substr.call(null)));

const classOf = (value) => Object.prototype.toString.call(value);
console.log(classOf(TypeError.prototype), classOf(Date.prototype), classOf(new TypeError()));
console.log(classOf(Object.assign([], { [Symbol.toStringTag]: 'List' })), attempt(() => Reflect.apply(Math.max)));
const bound = (() => {}).bind(null);
console.log(Object.hasOwn(bound, 'caller'), Array.of.call(bound, 1), parseInt.name, parseFloat.name);
console.log(eval('try { 1 } finally { 2 }'), eval('do try { 1 } finally { 2; break } while (0)'));

const bytes = Uint8Array.of(1, 2);
const view = new DataView(bytes.buffer);
console.log(structuredClone(bytes, { transfer: [bytes.buffer] }), bytes.length, bytes[0]);
console.log(
  [() => bytes.fill(1), () => view.getInt8(0), () => bytes.buffer.slice(), () => [...bytes]].map(attempt),
  attempt(() => new Uint8Array(bytes.buffer)),
  attempt(() => structuredClone(1, { transfer: [{}] })),
);
