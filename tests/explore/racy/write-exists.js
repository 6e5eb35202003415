// A job may act before the next line of the script does.
const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
fs.writeFile(file, 'text', () => {});
console.log(fs.existsSync(file));
