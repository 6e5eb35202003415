// Ajv compiles a schema to code, which validates and fills in defaults.
const Ajv = require('ajv');

const validate = new Ajv({ allErrors: true, useDefaults: true }).compile({
  type: 'object',
  required: ['name'],
  additionalProperties: false,
  properties: {
    name: { type: 'string', pattern: '^\\p{L}+$', maxLength: 3 },
    tags: { type: 'array', uniqueItems: true, default: [] },
    children: { type: 'array', items: { $ref: '#' } },
  },
});
const tree = { name: '李雷', children: [{ name: 'é' }] };
console.log(validate(tree), JSON.stringify(tree));
console.log(validate({ name: 'r2d2', tags: [{}, {}], children: [{ x: 1 }] }), validate.errors);
