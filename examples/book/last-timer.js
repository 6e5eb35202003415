setImmediate(() => {
  setTimeout(() => console.log('an unreferenced timer fired'), 1).unref();
  const until = Date.now() + 10;
  while (Date.now() < until);
  console.log('nothing keeps the loop alive now');
});
