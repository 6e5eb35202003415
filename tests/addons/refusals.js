// Each function treats a pending exception, a NULL value and a NULL result as it does in Node.
const fs = require('fs');
const { outcomeOf } = require('./fixtures/show.js');

const source = fs.readFileSync(`${__dirname}/fixtures/calls.c`, 'utf8');
const statusOf = (...call) => /^status (\d+)/.exec(outcomeOf(...call))?.[1] ?? 0;

// Rondo lacks the first two, and the last would end the script.
const SKIPPED = /create_bigint|uv_event_loop|fatal_exception/;

for (const [, name] of source.matchAll(/^ {2}OFFER\((?:napi_)?(\w+)/gm)) {
  if (SKIPPED.test(name)) continue;
  const values = () => [function any() {}, Object, 1, 1];
  console.log(name, {
    pending: +statusOf(name, 1, ...values()),
    noValues: +statusOf(name, 0),
    noResult: +statusOf(name, 2, ...values()),
  });
}
