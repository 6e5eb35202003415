// Async work completes in the poll phase, through the door, in the context that queued it.
const addon = require('./fixtures/load.js')('threads');
const { AsyncLocalStorage } = require('async_hooks');

const storage = new AsyncLocalStorage();
const work = (repeats) => new Promise((resolve) => addon.work((...all) => resolve(all), repeats));

async function main() {
  await new Promise((resolve) => {
    storage.run('stored', addon.work, (status, runs) => {
      console.log('completed', status, runs, storage.getStore());
      setTimeout(() => resolve(console.log('timeout')));
      setImmediate(() => console.log('immediate'));
      queueMicrotask(() => console.log('microtask'));
      process.nextTick(() => console.log('tick'));
    });
  });
  console.log('queued again by its own completion:', await work(3));

  addon.setGate(1);
  const running = [work(), work(), work(), work()];
  console.log('cancelling one that runs:', addon.cancel(4));
  const waiting = work();
  console.log('cancelling one that waits:', addon.cancel(4));
  console.log(await waiting);
  addon.setGate(0);
  console.log(await Promise.all(running));

  addon.work(() => {
    throw new Error('from complete');
  });
  console.log(await new Promise((done) => process.once('uncaughtException', (e) => done(`${e}`))));

  console.log(await addon.promise(1), await addon.promise({ then: (resolve) => resolve('followed') }));
  await addon.promise('reason', true).catch(console.log);

  const resource = { name: 'to end' };
  storage.run('of the context', addon.startContext, resource);
  await new Promise(setImmediate);
  storage.run('of the caller', () => {
    const status = addon.callInContext(() => {
      console.log('called back in the store', storage.getStore());
      process.nextTick(() => console.log('its tick waits for the script', resource.name));
    });
    console.log(status, storage.getStore());
  });
}

main();
