// A read takes at least four iterations.
require('fs').readFile(__filename, () => console.log('read'));
(function step(count) {
  if (count > 6) return;
  setImmediate(() => {
    console.log(count);
    step(count + 1);
  });
})(1);
