// A Blob made of Blobs keeps its own bytes, however long the chain and whatever its sources become.
const source = new Uint8Array([97, 98, 99]);
const first = new Blob([source, source.buffer, 'é']);
source.fill(120);
let chain = first;
for (let i = 0; i < 300; i++) chain = new Blob([i % 10, chain, new Blob([])]);
const middle = chain.slice(295, -1);
(async () => {
  new Uint8Array(await first.arrayBuffer()).fill(0);
  console.log(chain.size, middle.size, await middle.slice(0, -1).text(), await first.text());
  console.log(await new Blob([middle.slice(3, 7), first, middle.slice(5, 2)]).text());
  let doubled = new Blob(['ab']);
  for (let i = 0; i < 4; i++) doubled = new Blob([doubled, i, doubled]);
  console.log(await doubled.text());
  console.log(JSON.stringify(await new Blob([]).slice(1).text()));
})();
