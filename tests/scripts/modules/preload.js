// --env-file and --require do their work before the program starts.
const { execFileSync } = require('child_process');

const options = ['--env-file=fixtures/preload/a.env', '--env-file', 'fixtures/preload/b.env'];
options.push('-r', './fixtures/preload/first.js', '--require=./fixtures/preload/second');
const program = ['-p', 'process.execArgv.length + globalThis.order'];
console.log(execFileSync(process.execPath, [...options, ...program], { encoding: 'utf8' }));
