// lastIndexOf counts units, and finds a needle that starts at or before the position.
const text = 'aé😀aé😀a';
for (const needle of ['', 'a', 'é😀', '\ude00a', 'x', text, `${text}a`]) {
  const positions = [undefined, NaN, null, -1, 0, 1, 3, 4, 5.9, 8, 9, Infinity];
  console.log(positions.map((position) => text.lastIndexOf(needle, position)).join(' '));
}
