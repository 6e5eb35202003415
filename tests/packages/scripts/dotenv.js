// dotenv reads a file into process.env, and leaves alone what is set.
const text = '# comment\r\nexport CITY=北京 # here\r\nLINES="a\\nb"\r\nKEPT=new\r\n';
const folder = require('./fixtures/folder.js')({ '.env': text });
process.env.KEPT = 'old';
console.log(require('dotenv').config({ path: `${folder}/.env`, quiet: true }).parsed);
console.log(process.env.CITY, process.env.KEPT);
