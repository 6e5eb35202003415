// Node's modules keep to the original globals when a script replaces them, even before they load.
const { Promise: NativePromise } = globalThis;
const names = 'Buffer Date Map Promise Set URL WeakMap process queueMicrotask'.split(' ');
for (const kind of ['Timeout', 'Interval', 'Immediate']) names.push(`set${kind}`, `clear${kind}`);
for (const name of names) {
  globalThis[name] = function () {
    throw new Error(`${name} was used`);
  };
}

async function main() {
  const { once } = require('events');
  const http = require('http');
  const reading = require('fs/promises').stat(__filename);
  console.log(reading instanceof NativePromise, (await reading).mtime.getTime() > 0);
  console.log(await require('timers/promises').setTimeout(1, { waited: [1] }));
  const server = http.createServer((request, response) => request.pipe(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const request = http.request(`http://127.0.0.1:${server.address().port}/`, { method: 'POST' });
  const [response] = await once(request.setTimeout(60000).end('echo'), 'response');
  console.log(String(await response.toArray()));
  server.close();
  console.log(typeof (await import('node:os')).EOL);
}
main();
