// marked renders GitHub-flavoured Markdown, and takes extensions.
import { readFileSync } from 'node:fs';
import { Marked, marked } from 'marked';

const text = readFileSync('fixtures/sample.md', 'utf8');
console.log(marked.parse(text), marked.lexer(text).map(({ type }) => type).join());
const shouting = new Marked({
  async: true,
  walkTokens: async (token) => token.type === 'text' && (token.text = token.text.toUpperCase()),
  renderer: { heading: ({ text, depth }) => `[${depth}: ${text}]` },
});
console.log(await shouting.parse('## quiet\n\nwords *here*'));
