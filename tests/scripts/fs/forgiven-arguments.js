// A callback where options belong is passed over, and a handle's read needs no length.
const fs = require('fs');
const path = require('path');

const folder = fs.mkdtempSync(path.join(require('os').tmpdir(), 'rondo-'));
const file = path.join(folder, '目录', '文件');
const never = () => console.log('called');

fs.mkdirSync(path.dirname(file), never);
fs.writeFileSync(file, 'abc', never);
fs.appendFileSync(file, 'def', never);
console.log(fs.readFileSync(file, never), fs.readdirSync(folder, never));

(async () => {
  console.log(await fs.promises.readFile(file, never));
  const handle = await fs.promises.open(file);
  for (const rest of [[1], [0, null, 0], [null, null, 2], [{ offset: 2, position: 0 }], [0, 1], []]) {
    console.log((await handle.read(Buffer.alloc(3), ...rest)).buffer);
  }
  console.log((await handle.read({ position: 4 })).bytesRead, (await handle.read()).bytesRead);
  await handle[Symbol.asyncDispose]();
  console.log(handle.fd);
  fs.rmSync(folder, { recursive: true });
})();
