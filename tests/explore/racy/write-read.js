// A read may find no file, an empty one or the whole.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
fs.writeFile(file, 'text', () => {});
fs.readFile(file, 'utf8', (error, text) => console.log(error?.code ?? `[${text}]`));
