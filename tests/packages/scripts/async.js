// async runs waterfalls, dependency graphs, limited maps, retries and queues.
const async = require('async');
const fs = require('fs');

const later = (value) => (done) => setImmediate(done, null, value);

async function main() {
  console.log(await async.waterfall([later(2), (n, done) => done(null, n * 3), async (n) => n + 1]));
  // autoInject reads the names of parameters from each function's source.
  const tasks = { a: async () => 1, b: (a, done) => done(null, a + 1), c: async (a, b) => a + b };
  console.log(await async.autoInject(tasks));
  console.log(await async.mapLimit([1, 2, 3, 4], 2, async (n) => n * n));
  console.log(await async.filter([__filename, 'absent'], (f, done) => fs.access(f, (e) => done(null, !e))).then((files) => files.length));
  let tries = 0;
  console.log(await async.retry(5, (done) => done(++tries < 3 ? new Error('again') : null, tries)));
  await async.parallel([later(1), (done) => done(new Error('failed'))]).catch((e) => console.log(e.message));
  const queue = async.priorityQueue((job, done) => setImmediate(done, console.log('job', job)), 1);
  [3, 1, 2].forEach((priority) => queue.push(priority, priority));
  await queue.drain();
}
main();
