// A store survives whatever else starts to watch the loop.
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();

storage.run('first', () => setImmediate(() => console.log(storage.getStore())));
storage.run('second', () => {
  const neverAnswers = () => {};
  const socket = require('net').connect({ port: 1, host: 'name.test', lookup: neverAnswers });
  socket.destroy();
  performance.eventLoopUtilization();
  if (process.versions.rondo) require('rondo:loop');
  setImmediate(() => console.log(storage.getStore()));
});
setImmediate(() => console.log(storage.getStore()));
