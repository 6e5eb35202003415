// process.env takes only a plain property's descriptor, and keeps its value when it refuses one.
const plain = { configurable: true, writable: true, enumerable: true };
process.env.KEPT = 'old';
for (const descriptor of [{ enumerable: true }, plain, { value: 1 }, { get() {} }, { ...plain, value: 2 }]) {
  try {
    Object.defineProperty(process.env, 'KEPT', descriptor);
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
  console.log([process.env.KEPT]);
}
