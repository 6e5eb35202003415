// A stream's events race a timer.
require('fs')
  .createReadStream(__filename)
  .on('data', () => console.log('data'))
  .on('close', () => console.log('close'));
setTimeout(() => console.log('timeout'), 3);
