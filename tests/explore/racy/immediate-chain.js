// A timeout can fall anywhere in a chain of immediates.
setTimeout(() => console.log('timeout'), 1);
(function step(count) {
  if (count > 4) return;
  setImmediate(() => {
    console.log(count);
    step(count + 1);
  });
})(1);
