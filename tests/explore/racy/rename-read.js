// A rename races the opening of its target.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
fs.writeFileSync(`${file}.new`, 'new');
fs.writeFileSync(file, 'old');
fs.rename(`${file}.new`, file, () => {});
fs.readFile(file, 'utf8', (error, text) => console.log(text));
