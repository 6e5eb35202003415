setImmediate(() => {
  console.log('immediate 1');
  Promise.resolve().then(() => {
    console.log('  microtask 1');
    process.nextTick(() => console.log('  tick 2, from a microtask'));
    queueMicrotask(() => console.log('  microtask 2, from a microtask'));
  });
  process.nextTick(() => console.log('  tick 1'));
});
setImmediate(() => console.log('immediate 2'));
