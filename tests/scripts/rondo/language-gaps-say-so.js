// What the engine cannot do as Node does is an error, never another answer.
for (const attempt of [
  () => new ArrayBuffer(4, { maxByteLength: 8 }),
  () => new ArrayBuffer(4, { maxByteLength: undefined }).byteLength,
  function running() {
    return running.arguments;
  },
  () => new Date(0).toLocaleDateString('en-US', { year: 'numeric', day: 'numeric' }),
]) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(String(error));
  }
}
