// A repeat forgets the captures of its earlier rounds, whatever the shape of the pattern.
let seed = Number(process.argv[2] ?? 1);
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (...choices) => choices[random(choices.length)];

function generate(depth) {
  if (depth === 0) return pick('a', 'b', '', 'a?', '.');
  const inner = () => generate(depth - 1 - random(depth > 1 ? 2 : 1));
  return pick(
    () => `(${inner()})`,
    () => `(?:${inner()}|${inner()})`,
    () => `(?:(${inner()})|${inner()})`,
    () => inner() + inner(),
    () => `(?=${inner()})${inner()}`,
    () => `(?:${inner()})${pick('*', '+', '?', '{2}', '{1,3}', '*?')}`,
    () => `(?:${inner()}${inner()})${pick('+', '{2}')}`,
  )();
}

let digest = 0;
for (let i = 0; i < Number(process.argv[3] ?? 400); i++) {
  const pattern = new RegExp(`(?:${generate(3)})${pick('{2}', '+', '*')}${pick('b', '$', '')}`);
  const results = JSON.stringify(['ab', 'aab', 'bab', 'abba', ''].map((s) => pattern.exec(s)));
  if (process.argv[2]) console.log(pattern, results);
  for (const letter of results) digest = (digest * 31 + letter.charCodeAt(0)) % 1000003;
}
console.log(digest, [.../(?:()|a){2}b/.exec('ab')], [.../(?:x?(?:()|a))+b/.exec('xab')]);
