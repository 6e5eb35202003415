// Long strings share their bytes, yet each keeps its own text, and equal ones are the same key.
let seed = 7;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const PIECES = ['a', 'b', ' ', '\0', '1', 'é', '好', '😀', 'abcdefghij'.repeat(4), 'x'.repeat(300)];

// Each string has a model, an array of its units, from which a copy is made in another way.
const unitsOf = (text) => text.split('');
const pool = Array.from({ length: 6 }, (_, i) => ['ab'.repeat(100 + 20 * i)]);
for (const entry of pool) entry.push(unitsOf(entry[0]));

const steps = [
  (s, m, x, n) => [s + x, [...m, ...n]],
  (s, m, x, n) => [x + s, [...n, ...m]],
  (s, m, x, n) => [`${x}${s}${x}`, [...n, ...m, ...n]],
  (s, m, x, n) => [s.concat(x, '', x), [...m, ...n, ...n]],
  (s, m, x, n, k) => [s.slice(k), m.slice(k)],
  (s, m, x, n, k) => [s.slice(0, -1 - k), m.slice(0, -1 - k)],
  (s, m, x, n, k) => [s.slice(k, -1 - k), m.slice(k, -1 - k)],
  (s, m, x, n, k) => [s.slice(0, -1 - k) + x, [...m.slice(0, -1 - k), ...n]],
  (s, m) => [s.replace(/^[^]/, ''), m.slice(1)],
  (s, m) => [` ${s}\n`.trim(), unitsOf(m.join('').trim())],
];

let wrong = 0;
let digest = 0;
for (let turn = 0; turn < 1500; turn++) {
  const from = random(pool.length);
  const piece = random(20) ? PIECES[random(PIECES.length)] : pool[random(pool.length)][0];
  const step = steps[pool[from][1].length > 700 ? 4 + random(3) : random(steps.length)];
  const entry = step(...pool[from], piece, unitsOf(piece), random(random(4) ? 4 : 300));
  pool[random(3) ? from : random(pool.length)] = entry;

  const [text, model] = random(2) ? entry : pool[random(pool.length)];
  const copy = model.join('');
  const index = random(text.length + 1);
  if (text !== copy || text.length !== model.length || text[index] !== model[index]) wrong++;
  if (turn % 5 === 0 && JSON.parse(JSON.stringify(text)) !== copy) wrong++;
  for (const pattern of [/(?<=b+)\P{L}/u, /(?<=[^a]+)好|$/, /^.b?/u]) {
    const match = pattern.exec(text);
    digest = (digest * 31 + (match ? match.index + match[0].length : 0)) % 1000003;
  }
}
console.log(wrong, digest);

// C finds the end of a string that another has been written after.
let digits = ' '.repeat(300);
for (let i = 0; i < 5; i++) digits += '1';
const longer = digits + '2';
console.log(Number(digits), JSON.parse(digits), eval(digits), parseInt(digits), Number(longer));
