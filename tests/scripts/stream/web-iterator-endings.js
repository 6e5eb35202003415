// However a ReadableStream's iterator ends, its calls settle after as many microtasks as in Node.
async function show(ending, preventCancel, calls) {
  const log = [];
  let turn = 0;
  (async () => {
    for (; turn < 40; turn++) await null;
  })();
  const iterator = new ReadableStream({
    pull: (controller) => controller[ending]('x'),
    cancel: () => log.push(`cancel@${turn}`),
  }).values({ preventCancel });
  for (const call of calls) {
    const note = () => log.push(`${call}@${turn}`);
    await iterator[call]().then(note, note);
  }
  await new Promise(setImmediate);
  console.log(ending, preventCancel, log.join(' '));
}
(async () => {
  for (const ending of ['enqueue', 'close', 'error']) {
    for (const preventCancel of [false, true]) {
      await show(ending, preventCancel, ['return', 'next']);
      await show(ending, preventCancel, ['next', 'return', 'next']);
      await show(ending, preventCancel, ['next', 'next', 'return']);
    }
  }
})();
