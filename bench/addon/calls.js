// calls.js ADDON [WORKLOAD]: lists the workloads, or prints the CPU nanoseconds of one operation.
'use strict';

const addon = require(process.argv[2]);

const repeat = (action) => (count) => {
  for (let i = 0; i < count; i++) action(i);
};
const counter = new addon.Counter();
const buffer = Buffer.alloc(100);
const point = { x: 1, y: 2 };
const items = Array.from({ length: 1000 }, (_, i) => i);
const ascii = 'a'.repeat(1e5);
const chinese = '中文, '.repeat(12500);
const ignore = () => {};

const WORKLOADS = {
  'empty function': [1e6, repeat(() => addon.nothing())],
  'add two numbers': [1e6, repeat((i) => addon.add(i, 1))],
  'read a Buffer': [1e6, repeat(() => addon.measure(buffer))],
  'call back': [1e6, repeat(() => addon.callBack(ignore))],
  'short string in and out': [5e5, repeat(() => addon.echo('hello world'))],
  '100 kB of ASCII in and out': [2e3, repeat(() => addon.echo(ascii))],
  '100 kB of Chinese in and out': [3e2, repeat(() => addon.echo(chinese))],
  'object in and out': [3e5, repeat(() => addon.swap(point))],
  'array of 1,000 in and out': [1e3, repeat(() => addon.reverse(items))],
  'method of a wrapped object': [1e6, repeat(() => counter.count())],
  'wrap and finalize': [2e5, repeat(() => new addon.Counter())],
  'async work': [1e5, (count) => Promise.all(Array.from({ length: count }, () => addon.work('w')))],
  'thread-safe call': [5e5, (count) => addon.post(ignore, count, 'post')],
};

if (process.argv[3] === undefined) {
  console.log(Object.keys(WORKLOADS).join('\n'));
} else {
  const [count, run] = WORKLOADS[process.argv[3]];
  const start = process.cpuUsage();
  process.on('exit', () => {
    const { user, system } = process.cpuUsage(start);
    console.log(((user + system) * 1000) / count);
  });
  run(count);
  setImmediate(ignore); // a turn of the loop, for the finalizers
}
