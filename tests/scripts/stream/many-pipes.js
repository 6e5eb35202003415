// A source piped to very many slow destinations waits for the last of them, and parts from each.
const { Readable, Writable } = require('stream');

const source = Readable.from(['a', 'b', 'c']).setMaxListeners(0);
const received = [];
const destinations = Array.from({ length: 50 }, (_, id) => {
  const write = (chunk, encoding, done) => {
    received.push(`${chunk}${id}`);
    setImmediate(done);
  };
  return source.pipe(new Writable({ highWaterMark: 1, write }));
});
destinations[49].once('drain', () => [0, 25, 48].forEach((id) => source.unpipe(destinations[id])));
process.on('exit', () => {
  console.log(received.join(' '));
  console.log(destinations.filter((each) => each.writableFinished).length);
  console.log(source._readableState.pipes.length, source.listenerCount('data'));
});
