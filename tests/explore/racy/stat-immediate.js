// A job may miss the first poll.
require('fs').stat(__filename, () => console.log('stat'));
setImmediate(() => console.log('immediate'));
