// For the tools: so many callbacks of four kinds, in one possible order.
(async () => {
  for (let turn = 0; turn < Number(process.argv[2]); turn += 4) {
    await new Promise(setImmediate);
    await new Promise(process.nextTick);
  }
  console.log('done');
})();
