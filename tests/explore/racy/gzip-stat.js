// Compression shares the pool with files.
require('zlib').gzip('text', () => console.log('gzip'));
require('fs').stat(__filename, () => console.log('stat'));
