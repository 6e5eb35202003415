// FormData and URLSearchParams keep their order through any mix of append, set and delete.
let seed = 11;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

for (const fields of [new FormData(), new URLSearchParams()]) {
  for (let step = 1; step <= 300; step++) {
    const [name, value] = ['abcde'[random(5)], 'abcde'[random(5)]];
    const method = ['append', 'append', 'append', 'set', 'delete'][random(5)];
    if (method === 'delete') fields.delete(name);
    else fields[method](name, value);
    if (step % 20 > 0) continue;
    console.log([...fields].join(' '), fields.has('a'), fields.get('b'), fields.getAll('c'));
  }
}
