const ready = Promise.resolve();
const never = new Promise(() => {});
never.then(() => {});
const next = ready.then(() => {});
next.then(() => {});
(async () => {
  await ready;
})();
process.nextTick(() => {
  queueMicrotask(() => {});
  console.log('here');
});
queueMicrotask(() => {});
