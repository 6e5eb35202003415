// A job may or may not act before the process exits.
require('fs').write(1, 'pool\n', () => {});
process.exit();
