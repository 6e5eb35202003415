// Reads a file line by line with `for await`. Its last line is as long as all the others.
const fs = require('fs');

const text = 'a line of text, 一行字\r\n'.repeat(Number(process.argv[2]));
fs.writeFileSync('lines.txt', text + 'x'.repeat(text.length));
(async () => {
  const lines = require('readline').createInterface({ input: fs.createReadStream('lines.txt') });
  let length = 0;
  for await (const line of lines) length += line.length;
  console.log(length);
})();
