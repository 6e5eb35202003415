// An error about a wrong `this`, or about what cannot be awaited in turn, names the culprit.
const plain = {};
const makePlain = () => plain;
const attempts = [
  () => [].values().next.call(plain),
  () => Reflect.get(Map.prototype, 'size', plain),
  () => Reflect.get(ArrayBuffer.prototype, 'byteLength', plain),
  () => new Set().add.call(undefined, 1),
  async () => {
    for await (const item of plain) console.log(item);
  },
  async () => {
    for await (const item of makePlain()) console.log(item);
  },
];
(async () => {
  for (const attempt of attempts) await Promise.resolve().then(attempt).catch((error) => console.log(String(error)));
})();
