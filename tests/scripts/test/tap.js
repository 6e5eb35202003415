// node:test runs hooks, suites and subtests in order, and reports each way of failing in TAP.
const { spawnSync } = require('child_process');

const { stdout, status } = spawnSync(process.execPath, ['fixtures/suite.js'], { encoding: 'utf8' });
const isSteady = /^ *(TAP|ok|not ok|1\.\.|#(?! duration)|failureType|error|expected|actual|type)/;
console.log(stdout.split('\n').filter((line) => isSteady.test(line)).join('\n'), status);
