// Short texts pass through an encoder and a decoder, as web streams.
let left = Number(process.argv[2]);
const source = new ReadableStream({
  pull: (controller) => (left-- > 0 ? controller.enqueue(`piece ${left} ✓`) : controller.close()),
});
(async () => {
  const texts = source.pipeThrough(new TextEncoderStream()).pipeThrough(new TextDecoderStream());
  let length = 0;
  for await (const text of texts) length += text.length;
  console.log(length);
})();
