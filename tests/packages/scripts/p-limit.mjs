// p-limit runs two tasks at a time, in order, and keeps each caller's context.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';

const limit = pLimit(2);
const storage = new AsyncLocalStorage();
async function task(n) {
  console.log('start', n, storage.getStore(), limit.activeCount, limit.pendingCount);
  await setImmediate();
  if (n === 3) throw 'three';
  return n * n;
}
console.log(await Promise.allSettled([1, 2, 3, 4, 5].map((n) => storage.run(n, limit, task, n))));
