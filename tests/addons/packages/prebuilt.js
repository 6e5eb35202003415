// Binaries from npm, written in C, in C++ and in Rust, load as they are and do their work.
const bcrypt = require('bcrypt');
const bufferutil = require('bufferutil');
const isValidUtf8 = require('utf-8-validate');
const { crc32 } = require('@node-rs/crc32');

// Some of them fall back on JavaScript without a word.
console.log(Object.keys(require.cache).filter((file) => file.endsWith('.node')).length, 'binaries');

const mask = Buffer.from([1, 2, 3, 4]);
const frame = Buffer.alloc(24, '.');
bufferutil.mask(Buffer.from('a message of some length'), mask, frame, 1, 22);
console.log(frame);
bufferutil.unmask(frame.subarray(1, 23), mask);
console.log(`${frame}`);

console.log(isValidUtf8(Buffer.from('中文')), isValidUtf8(Buffer.from([0xff])));
console.log(crc32('中文'), crc32(mask));
try {
  crc32(5);
} catch (error) {
  console.log(error.code);
}

bcrypt.hash('密码', '$2b$04$abcdefghijklmnopqrstuu').then(async (hash) => {
  console.log(hash, await bcrypt.compare('密码', hash), await bcrypt.compare('other', hash));
});
