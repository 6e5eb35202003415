// A long string that is cut and appended to matches as a fresh copy of it does.
let seed = 1;
const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
const patterns = [/^./su, /.$/su, /.$/s, /(?<=é+)./gsu, /(?<=^.*)😀/s, /\ud83d/u, /\ude00b/g, /b(.*)/su];

for (const pieces of [['é', 'a', 'b', '中'], ['é', 'b', '😀', '\ud83d', '\ude00']]) {
  const piece = () => pieces[random(pieces.length)];
  const steps = [
    (text) => text + piece(),
    (text) => text + piece() + piece(),
    (text) => piece() + text,
    (text) => text.slice(1),
    (text) => text.slice(0, -1),
    (text) => text.slice(1) + piece(),
  ];
  let text = Array.from({ length: 300 }, piece).join('');
  let digest = 0;
  for (let turn = 0; turn < 1500; turn++) {
    text = steps[random(steps.length)](text);
    const subject = random(4) ? text : text.slice(random(9), -1 - random(9));
    const pattern = patterns[random(patterns.length)];
    pattern.lastIndex = 0;
    const match = pattern.exec(subject);
    const facts = match ? match.index + match[0].length * 7 + match[0].codePointAt(0) : 0;
    digest = (digest * 31 + facts) % 1000003;
  }
  console.log(text.length, digest);
}
