// markdown-it renders Markdown, finds bare links and sets quotes.
const text = require('fs').readFileSync('fixtures/sample.md', 'utf8');
console.log(require('markdown-it')({ html: true, linkify: true, typographer: true }).render(text));
