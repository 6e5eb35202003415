// Members of Sets and Maps are paired off in any order, however deep their difference lies.
const { isDeepStrictEqual } = require('util');

const cyclic = (id) => {
  const node = { child: { id } };
  node.child.parent = node;
  return node;
};
const makers = {
  deep: (id) => ({ a: { b: { c: { d: { e: [id] } } } } }),
  wide: (id) => [...Array(50).fill(0), id],
  url: (id) => new URL(`http://example.com/${id}`),
  bytes: (id) => Uint8Array.of(1, id).buffer,
  typed: (id) => (id % 2 ? `${id >> 1}` : id >> 1),
  boxed: (id) => [id % 2 ? `${id >> 1}` : id >> 1],
  twins: (id) => ({ half: id >> 3 }),
  sets: (id) => new Set([{ id }, { id: -1 }]),
  cyclic,
};
const ids = Array.from({ length: 16 }, (_, id) => id);
const shuffled = ids.map((id) => (id * 7) % 16);
const changed = [15, ...shuffled.slice(1)];
for (const [name, make] of Object.entries(makers)) {
  const toSet = (list) => new Set(list.map(make));
  const toMap = (list) => new Map(list.map((id) => [make(id), id % 2]));
  const verdicts = [toSet, toMap].flatMap((collect) =>
    [ids, shuffled, changed].map((list) => isDeepStrictEqual(collect(ids), collect(list))),
  );
  console.log(name, ...verdicts);
}
