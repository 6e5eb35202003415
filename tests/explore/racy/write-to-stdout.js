// A write on the pool races console.log.
require('fs').write(1, 'pool\n', () => {});
console.log('script');
