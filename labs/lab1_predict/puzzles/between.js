// In which order are the letters printed?

setImmediate(() => {
  console.log('a');
  setImmediate(() => console.log('b'));
  Promise.resolve().then(() => console.log('c'));
});

setImmediate(() => {
  process.nextTick(() => console.log('d'));
  console.log('e');
});

setTimeout(() => console.log('f'), 500);

console.log('g');
