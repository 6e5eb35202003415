// An uncaught exception is handled in the context of its callback, and an emitter can keep its own.
const { AsyncLocalStorage } = require('async_hooks');
const { EventEmitterAsyncResource } = require('events');

const storage = new AsyncLocalStorage();
const show = (label) => () => console.log(label, storage.getStore());
process.on('uncaughtException', show('uncaught'));
process.on('exit', show('exit'));
const emitter = storage.run('maker', () => new EventEmitterAsyncResource({ name: 'Pool' }));
storage.run('caller', () => emitter.on('done', show('listener')).emit('done'));
storage.run('thrower', setImmediate, () => {
  throw new Error('oops');
});
setImmediate(show('next'));
