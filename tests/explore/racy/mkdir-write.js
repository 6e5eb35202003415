// A write may come before its folder does.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
fs.mkdir(file, () => {});
fs.writeFile(`${file}/inner`, 'text', (error) => console.log(error?.code ?? 'written'));
