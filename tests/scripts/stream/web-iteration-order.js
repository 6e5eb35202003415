// `for await` over a ReadableStream takes as many microtasks as in Node, and calls may overlap.
async function race(source, consume) {
  const log = [];
  const count = async () => {
    for (let i = 0; i < 16; i++, await 0) log.push('.');
  };
  await Promise.all([count(), consume(new ReadableStream(source), log)]);
  console.log(log.join(''));
}

function start(controller) {
  for (const chunk of 'abc') controller.enqueue(chunk);
}

(async () => {
  await race({ start }, async (stream, log) => {
    for await (const chunk of stream) if (log.push(chunk) && chunk === 'c') return;
  });

  const stream = new ReadableStream({ start, cancel: (reason) => console.log('cancel', reason) });
  const chunks = stream.values();
  console.log(await Promise.all([chunks.next(), chunks.next(), chunks.return(7), chunks.next()]));
  const failing = new ReadableStream({ pull: (controller) => controller.error('broken') });
  const rest = failing.values();
  console.log(await Promise.allSettled([rest.next(), rest.next()]), stream.locked, failing.locked);
})();
