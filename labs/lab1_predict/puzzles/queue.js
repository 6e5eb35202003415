// Which microtasks are waiting when `here` is printed?
const ready = Promise.resolve();

const never = new Promise(() => {});
never.then(() => {});

const next = ready.then(() => {});
next.then(() => {});

(async () => {
  await ready;
})();

queueMicrotask(() => {});

process.nextTick(() => {
  queueMicrotask(() => {});
  console.log('here');
});
