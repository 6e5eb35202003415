// In which order are the letters printed?
require('fs').stat('.', () => {

  setTimeout(() => console.log('a'), 0);

  setImmediate(() => console.log('b'));

  process.nextTick(() => console.log('c'));

  console.log('d');

});
