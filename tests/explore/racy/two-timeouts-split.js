// The clock may tick between two timeouts of one duration.
setTimeout(() => {
  console.log('first');
  setImmediate(() => console.log('immediate'));
}, 0);
setTimeout(() => console.log('second'), 0);
