// So many megabytes of a log, through gzip and back.
const { Readable } = require('stream');
const zlib = require('zlib');

const lines = Array.from({ length: 40_000 }, (_, i) => `GET /item/${(i * 7919) % 100_003} 200\n`);
const megabyte = Buffer.alloc(1 << 20, lines.join(''));
let bytes = 0;
Readable.from(Array(Number(process.argv[2])).fill(megabyte))
  .pipe(zlib.createGzip())
  .pipe(zlib.createGunzip())
  .on('data', (chunk) => (bytes += chunk.length))
  .on('end', () => console.log(bytes));
