// Fills a Map, reads it back, and empties it from its oldest entry as a cache would.
const count = Number(process.argv[2]);
const map = new Map();
for (let i = 0; i < count; i++) map.set(i % 2 ? i : `key ${i}`, i);
let sum = 0;
for (const [key, value] of map) {
  sum += value + map.get(key);
  map.delete(key);
}
console.log(sum, map.size);
