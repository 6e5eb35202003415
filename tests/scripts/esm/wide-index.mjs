// Among many `export *`, a name is found through any depth, and one that two give is left out.
const url = (source) => JSON.stringify(`data:text/javascript,${encodeURIComponent(source)}`);
const stars = (...sources) => sources.map((source) => `export * from ${url(source)};`).join('');
const shared = 'export const same = 1; export default 0;';
const leaves = Array.from({ length: 20 }, (_, i) => stars(shared, `export const n${i} = ${i};`));
const index = await import(JSON.parse(url(stars(...leaves, 'export const n3 = -1;'))));
console.log(Object.keys(index).join(), index.n19, index.same);
