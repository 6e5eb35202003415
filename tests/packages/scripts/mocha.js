// Mocha's own command line runs a suite, reports its failures and exits with their number.
const { spawnSync } = require('child_process');
const path = require('path');

const manifest = require.resolve('mocha/package.json');
const mocha = path.join(manifest, '..', require(manifest).bin.mocha);
const options = ['--timeout', '30000', '--slow', '60000', 'fixtures/mocha_suite.*'];
const { status, stdout, stderr } = spawnSync(process.execPath, [mocha, ...options]);
const report = `${stdout}${stderr}`.replace(/^( +at .*| *)\n/gm, '').replace(/ \(\d+m?s\)/g, '');
console.log(report.replaceAll(__dirname, '.'), status);
