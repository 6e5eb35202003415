// In which phase is each line printed?
const fs = require('fs');
async function main() {
  await fs.promises.readFile(__filename);
  console.log('read');

  await new Promise((resolve) => setImmediate(resolve));
  console.log('waited');

  await new Promise((resolve) => setTimeout(resolve, 200));
  console.log('slept');

  await fs.promises.stat(__filename);
  console.log('looked');

  await null;
  console.log('paused');

}
main();
