// Builds a string a piece at a time, at its end and then at its front, and takes it apart again.
const count = Number(process.argv[2]);
let text = '';
for (let i = 0; i < count; i++) text += `${i},`;
for (let i = 0; i < count; i++) text = '好' + text;
const { length } = text;
for (let i = 0; i < count; i++) text = text.slice(1);
console.log(length, text.length);
