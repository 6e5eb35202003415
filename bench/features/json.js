// Writes and reads back records with nested fields and Chinese text.
const records = Array.from({ length: Number(process.argv[2]) }, (_, id) => ({
  id,
  name: `student ${id} 学生`,
  scores: [id % 100, id / 8, null],
  address: { city: `city ${id % 50}`, isHome: id % 3 === 0 },
}));
const text = JSON.stringify(records, null, 2);
console.log(text.length, JSON.parse(text).at(-1).name);
