// A thread-safe function delivers each thread's calls in order, and ends as it does in Node.
const addon = require('./fixtures/load.js')('threads');

process.on('warning', ({ code }) => console.log('warning', code));

function send(callback, threads, calls, queueLimit) {
  return new Promise((resolve) => {
    addon.send(callback, (...outcome) => resolve(outcome), threads, calls, queueLimit);
  });
}

async function main() {
  const few = send((_, order) => process.nextTick(console.log, 'tick of', order, void console.log('call', order)), 1, 2, 0);
  addon.release();
  console.log('refused, and the context:', await few);

  for (const queueLimit of [0, 1, 7]) {
    const next = [0, 0, 0, 0];
    const threads = queueLimit ? 1 : 4;
    const all = send((thread, order) => (next[thread] += order === next[thread]), threads, 1500, queueLimit);
    addon.release();
    console.log(await all, next);
  }

  let calls = 0;
  console.log('aborted:', await send(() => ++calls === 5 && addon.release('abort'), 1, 1e6, 2), calls);

  const throwing = send(() => null.x, 1, 1, 0);
  addon.release();
  await throwing;

  await new Promise((resolve) => {
    const holder = setInterval(() => {}, 1e6);
    addon.callUnreferenced((...values) => resolve(clearInterval(holder), console.log(values)));
  });
  addon.fillAndAbort();
}

process.on('exit', () => console.log('exit'));
main();
