// A file's `after` hook runs when its tests have ended, though a server holds the loop open.
const { spawnSync } = require('child_process');

const { stdout, status } = spawnSync(process.execPath, ['fixtures/server.js'], { encoding: 'utf8' });
console.log(stdout.match(/^(closing|ok .*|# pass.*)/gm).sort(), status);
