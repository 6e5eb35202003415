// lastIndexOf finds the last match at or before an offset, among near misses and overlaps.
let seed = 3;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const bytes = (length) => Buffer.from(Array.from({ length }, () => [0, 255][random(2)]));

for (let size = 1; size <= 8; size++) {
  const found = Array.from({ length: 20 }, () => bytes(60).lastIndexOf(bytes(size), random(70)));
  console.log(found.join(' '));
}
const wide = Buffer.from('\u6100\u0061\u6100\u6200\u0000', 'utf16le');
console.log(['\u0061', '\u6161', '\u0062'].map((each) => wide.lastIndexOf(each, 'utf16le')));
