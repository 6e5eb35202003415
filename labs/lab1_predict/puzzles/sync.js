// In which order are the letters printed?
console.log('a');

new Promise((resolve) => {
  console.log('b');
  resolve();
  console.log('c');
}).then(() => console.log('d'));

setTimeout(() => console.log('e'), 0);

process.nextTick(() => console.log('f'));

console.log('g');
