const fs = require('fs');

async function main() {
  await fs.promises.readFile(__filename);
  console.log('read');
  await new Promise((resolve) => setImmediate(resolve));
  console.log('waited');
  await new Promise((resolve) => setTimeout(resolve, 200));
  console.log('slept');
  await null;
  console.log('done');
}
main();
