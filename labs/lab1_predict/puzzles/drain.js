// In which order are the letters printed?

Promise.resolve().then(() => {
  console.log('a');
  process.nextTick(() => console.log('b'));
  queueMicrotask(() => console.log('c'));
});

process.nextTick(() => {
  console.log('d');
  queueMicrotask(() => console.log('e'));
  process.nextTick(() => console.log('f'));
});

setImmediate(() => console.log('g'));

console.log('h');
