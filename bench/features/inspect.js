// Clones records, and prints each as console.log would.
const { inspect } = require('util');

const records = Array.from({ length: Number(process.argv[2]) }, (_, id) => ({
  id,
  tags: new Set(['new', `tag ${id % 7}`]),
  place: { x: id / 4, seen: new Date(id) },
}));
console.log(structuredClone(records).reduce((sum, record) => sum + inspect(record).length, 0));
