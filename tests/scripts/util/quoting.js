// Strings and keys are quoted and escaped alike, and placeholders may stand beside any character.
const { format, inspect } = require('util');

const texts = ['', "it's", '"\'', '"\'`', '"\'${', '\\\b\v\0\x7f\x80\x9f\xa0', '😀\ud83d', '\ude00é'];
for (const text of [...texts, '_a1', '1a', 'a\0']) {
  console.log(inspect({ [text]: text, [Symbol(text)]: 0 }));
}
console.log(format('%é%中%%%s%', -0, null), format('%s%s', '\ud83d', '\ude00'), format('%d%c', '7'));
console.log('%s and %s', { toString: () => format('%s!', 'inner') }, 'outer', [-0]);
console.log(Object.assign(Buffer.alloc(5000), { label: 'large' }));
