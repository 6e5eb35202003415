// Bluebird promisifies and runs coroutines, and Node's modules work with it as the global Promise.
const NativePromise = Promise;
const Bluebird = (global.Promise = require('bluebird'));
const fs = Bluebird.promisifyAll(require('fs'));

Bluebird.coroutine(function* () {
  console.log((yield fs.readFileAsync(__filename, 'utf8')).slice(0, 11));
  console.log(yield Bluebird.map([1, 2, 3], (n) => Bluebird.delay(1, n * 2), { concurrency: 2 }));
  yield fs.statAsync('absent').catch({ code: 'ENOENT' }, (error) => console.log(error.isOperational));
  yield new Bluebird(() => {}).timeout(1).catch(Bluebird.TimeoutError, (error) => console.log(error.message));
  const made = [fs.promises.stat('.'), require('timers/promises').setImmediate(), require('util').promisify(fs.stat)('.')];
  console.log(made.map((promise) => promise instanceof NativePromise));
})();
