// The undocumented step that pngjs takes fills its buffer, and says what is left.
const zlib = require('zlib');

const input = Buffer.concat([zlib.deflateSync('abcdefghij'.repeat(10)), Buffer.alloc(5)]);
const stream = new zlib.Inflate({ chunkSize: 64 });
const output = stream._outBuffer;
console.log(output.length, stream._outOffset, stream._chunkSize, stream._finishFlushFlag);
for (let left = input.length, room = 0; room === 0; ) {
  stream._handle.writeSync(zlib.constants.Z_SYNC_FLUSH, input, input.length - left, left, output, 4, 60);
  [room, left] = stream._writeState;
  console.log(output.toString('latin1', 4, 64 - room), room);
  if (room > 0) console.log(left);
}
stream._handle.close();
