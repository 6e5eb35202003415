// Counts inside counts hold exactly, however many copies they would multiply into.
const letter = '(?:(?![<>\\s.])[^\\ud800-\\udfff]|[\\ud800-\\udbff][\\udc00-\\udfff])';
const patterns = [
  `^((?:${letter}{1,60}\\.){1,40})(com|cn)$`,
  `(?:(?:${letter}{2,50}?-?){1,30}\\.){2,20}?(c)`,
  `(?<=^(?:${letter}{3,900}\\.){1,9})(\\w+)`,
  `^(?:c|d|a(?:b|a(?:${letter}){0,1000}c){0,1000}){1,1000}$`,
  '^(?:(?:(?:ab|a){2,90}c){1,90}d){0,90}(b?)$',
];
const subjects = [
  'www.example.com',
  '例子.😀😀😀.cn',
  'aaaaaaaa.<',
  `${'ab.'.repeat(40)}com`,
  `${'ab.'.repeat(41)}com`,
  'aaaaaaaacdb',
  'aabcabacd',
  'abcd',
];
for (const source of patterns) {
  const pattern = new RegExp(source);
  // The later rounds run as machine code.
  const rounds = Array.from({ length: 6 }, () =>
    JSON.stringify(subjects.map((subject) => pattern.exec(subject)?.map((part) => part.length))),
  );
  console.log([...new Set(rounds)].join('\n'));
}
const host = new RegExp(patterns[0]);
console.log([60, 61].map((size) => host.test(`${'a'.repeat(size)}.com`)));
