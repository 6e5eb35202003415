// js-yaml loads and dumps a document, and points at a mistake.
const yaml = require('js-yaml');

const data = yaml.load(require('fs').readFileSync('fixtures/sample.yaml', 'utf8'));
console.dir(data, { depth: null });
console.log(yaml.dump(data), yaml.loadAll('a: 1\n---\n- b'));
try {
  yaml.load('a: [1\nb: 2');
} catch (error) {
  console.log(error.name, error.message);
}
