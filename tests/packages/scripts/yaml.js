// yaml edits a document and keeps its comments.
const YAML = require('yaml');

const document = YAML.parseDocument(require('fs').readFileSync('fixtures/sample.yaml', 'utf8'));
document.setIn(['service', 'ports', 2], 8080);
console.dir(document.toJS(), { depth: null });
console.log(String(document), YAML.parseDocument('a: 1\na: 2').errors[0].message);
