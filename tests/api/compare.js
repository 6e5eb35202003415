// Checks the table in docs/node-api.md: it has a row for each of Node's modules, and its "Absent"
// column lists exactly the names that `node` has and Rondo has not.
//
//   node compare.js RONDO
'use strict';

const { execFileSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { builtinModules } = require('node:module');
const path = require('node:path');

const ids = [...builtinModules, 'node:sea', 'node:test', 'node:test/reporters', 'globalThis'];

function namesIn(program) {
  const options = { encoding: 'utf8', env: { NODE_NO_WARNINGS: '1' } };
  return JSON.parse(execFileSync(program, [path.join(__dirname, 'names.js'), ...ids], options));
}

const quoted = (cell) => [...cell.matchAll(/`(.*?)`/g)].map((match) => match[1]);
const matches = (pattern, name) => new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name);

const rows = readFileSync(path.join(__dirname, '../../docs/node-api.md'), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('| `'))
  .map((line) => line.split('|').map((cell) => cell.trim()))
  .map(([, modules, absent]) => ({ modules: quoted(modules), absent }));

function* faultsOf(id, theirs, ours) {
  const row = rows.find(({ modules }) => modules.some((pattern) => matches(pattern, id)));
  if (!row) return yield 'has no row';
  if ((row.absent === 'All of it') !== !ours) return yield ours ? 'is there' : 'is absent';
  if (!ours) return;
  const listed = quoted(row.absent);
  for (const name of theirs) {
    const isListed = listed.some((pattern) => matches(pattern, name));
    if (isListed === ours.includes(name)) yield `${isListed ? 'has' : 'lacks'} ${name}`;
  }
}

const [theirs, ours] = [process.execPath, process.argv[2]].map(namesIn);
const faults = ids
  .filter((id) => theirs[id])
  .flatMap((id) => [...faultsOf(id, theirs[id], ours[id])].map((fault) => `${id} ${fault}`));
for (const fault of faults) console.error(`docs/node-api.md is wrong: in Rondo, ${fault}`);
if (faults.length > 0) process.exit(1);
console.log(`docs/node-api.md is right about ${Object.values(theirs).flat().length} names`);
