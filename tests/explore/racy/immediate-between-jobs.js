// Two jobs may come back in one poll or in two.
for (const name of 'ab') {
  require('fs').stat(__filename, () => {
    console.log(name);
    setImmediate(() => console.log('after', name));
  });
}
