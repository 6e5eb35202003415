// Acorn parses modern JavaScript, and a large file: its own.
const acorn = require('acorn');

const options = { ecmaVersion: 2023, sourceType: 'module' };
console.log(JSON.stringify(acorn.parse('class 类 { #a = /x/u?.[`${1}`]; }', options)));
const text = require('fs').readFileSync(require.resolve('acorn'), 'utf8');
const tokens = [];
acorn.parse(text, { ecmaVersion: 2023, onToken: tokens });
console.log(tokens.length);
try {
  acorn.parse('let a;\nlet a;', options);
} catch (error) {
  console.log(error.message, error.loc);
}
