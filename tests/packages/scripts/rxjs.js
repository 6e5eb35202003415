// RxJS runs operators, subjects, schedulers and marble tests.
const rx = require('rxjs');
const { TestScheduler } = require('rxjs/testing');
const { EventEmitter } = require('events');
const assert = require('assert');

const all = (source) => rx.lastValueFrom(source.pipe(rx.toArray()));

async function main() {
  console.log(await all(rx.range(1, 10).pipe(rx.filter((n) => n % 2), rx.scan((a, n) => a + n))));
  console.log(await all(rx.interval(1).pipe(rx.take(5), rx.concatMap(async (n) => n * 2), rx.bufferCount(2))));
  const on = (name) => rx.scheduled([name], rx[`${name}Scheduler`]);
  console.log(await all(rx.merge(on('async'), on('asap'), on('queue'))));
  console.log(await all(rx.from((async function* () { yield* 'ab'; })())));
  await rx.firstValueFrom(rx.EMPTY).catch((error) => console.log(error.name, error instanceof Error));
  const emitter = new EventEmitter();
  const latest = new rx.BehaviorSubject('start');
  rx.fromEvent(emitter, 'key').pipe(rx.distinctUntilChanged()).subscribe(latest);
  latest.subscribe(console.log);
  for (const key of 'aab') emitter.emit('key', key);
  new TestScheduler((actual, expected) => {
    assert.deepStrictEqual(actual, expected);
    console.log(actual.map(({ frame }) => frame));
  }).run(({ cold, expectObservable }) => {
    expectObservable(cold('a-b----c---|').pipe(rx.debounceTime(3))).toBe('-----b----c|');
  });
}
main();
