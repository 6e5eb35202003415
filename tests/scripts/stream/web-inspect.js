// Readers, writers and controllers show their stream, and none is deeply equal to another.
const { isDeepStrictEqual } = require('util');
const reader = new ReadableStream({ start: console.log }).getReader();
const writer = new WritableStream({ start: (controller) => console.log(controller) }).getWriter();
reader.read();
console.log(reader, writer, new TextEncoderStream(), new TextDecoderStream('utf-16le'));
console.log(new CompressionStream('gzip'));
for (const make of [
  () => new ReadableStream(),
  () => new ReadableStream().getReader(),
  () => new WritableStream(),
  () => new WritableStream().getWriter(),
  () => new TransformStream(),
  () => new Response('body'),
  () => new Response(null),
]) {
  const one = make();
  console.log(isDeepStrictEqual(one, make()), isDeepStrictEqual([one], [one]));
}
