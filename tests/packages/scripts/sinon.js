// Sinon spies and stubs, and while its clock stands in for the timers, I/O goes on.
const fs = require('fs');
const sinon = require('sinon');
const { serveEcho } = require('./fixtures/web.js');

async function main() {
  const stub = sinon.stub(fs, 'readFileSync').withArgs('a').returns('stubbed');
  console.log(fs.readFileSync('a'), stub.calledOnceWith(sinon.match.string));
  sinon.restore();
  try {
    sinon.assert.calledWith(sinon.spy().named('save'), { id: 1 });
  } catch (error) {
    console.log(error.message);
  }

  const clock = sinon.useFakeTimers({ now: 1e12, toNotFake: ['nextTick', 'hrtime'] });
  setTimeout(() => console.log('an hour later', new Date()), 3600000);
  const { server, ask } = await serveEcho();
  console.log((await ask('GET', '/')).text, (await fs.promises.stat('.')).mtime.getTime() > 0);
  server.close();
  await clock.tickAsync('01:00:00');
  clock.restore();
  console.log(Date.now() > 1.5e12);
}
main();
