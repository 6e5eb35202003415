// On a typed array, a key that is the text of a number names an element or nothing.
const keys = ['1', '2', '1.5', '-0', '-1', 'NaN', 'Infinity', '1e+21', '4294967296', '1.50', '+1', ''];
for (const key of keys) {
  const bytes = new Uint8Array(2);
  bytes[key] = 7;
  const heir = Object.setPrototypeOf(new Uint8Array(2), { [key]: 'inherited' });
  const isDefined = Reflect.defineProperty(new Uint8Array(2), key, { value: 1 });
  console.log([key, bytes[key], key in bytes, key in heir, heir[key], isDefined, Reflect.set(bytes, key, 1)]);
}
