// The checks of lab 7: `rondo script.js NAME KEY NUMBER`. Each notes its events in events.txt.
'use strict';

const fs = require('fs');
const http = require('http');
const { Writable } = require('stream');

const [name, word] = process.argv.slice(2);
const number = Number(process.argv[4]);
const key = () => Buffer.from(word);
const MOST_BYTES_AHEAD = 100000;

const note = (text) => fs.appendFileSync('events.txt', `${text}\n`);

function broken(text) {
  note(text.replace(/^/gm, '! '));
  process.exit(1);
}

process.on('uncaughtException', (error) => {
  const lines = String(error?.stack ?? error).replaceAll(`${__dirname}/`, '').split('\n');
  broken(`An exception was not caught: ${lines.slice(0, 5).join('\n')}`);
});

function describe(bytes) {
  if (!Buffer.isBuffer(bytes)) return `no Buffer, but ${bytes}`;
  let digest = 0;
  for (let i = 0; i < bytes.length; i += 1 + (i >> 8)) digest = (digest * 31 + bytes[i]) % 1000003;
  return `${bytes.length} bytes with the digest ${digest}`;
}

// Resolves when nothing at all is left to run.
const stillness = () => new Promise((resolve) => process.once('beforeExit', resolve));

const addon = require('./addon.node');
const { noise } = addon;
let bytesAsked = 0;
let mostBytes = Infinity;
let excess = '';
addon.noise = (...values) => {
  bytesAsked += values[2];
  if (bytesAsked > mostBytes) broken(`${excess}, yet the server has asked for ${bytesAsked} bytes.`);
  return noise(...values);
};

function call(bytes, first, count) {
  return new Promise((resolve) => {
    let state = 'calling';
    noise(bytes, first, count, (error, result) => {
      if (state === 'calling') broken('The callback ran before noise had returned.');
      if (state === 'done') broken('The callback ran twice.');
      state = 'done';
      resolve(error instanceof Error ? 'an Error' : `${error}, and ${describe(result)}`);
    });
    state = 'waiting';
  });
}

// Nanoseconds of processor time that the loop's own thread has used.
function loopTime() {
  const fields = fs.readFileSync(`/proc/self/task/${process.pid}/stat`, 'utf8').split(') ')[1];
  return Number(fields.split(' ')[11]) * 1e7;
}

function get(port, path) {
  return new Promise((resolve, reject) => {
    http.get({ host: '127.0.0.1', port, path, agent: false }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => resolve([response.statusCode, Buffer.concat(chunks)]));
    }).on('error', reject);
  });
}

async function withServer(use) {
  const server = http.createServer(require('./server.js').route);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  await use(server.address().port);
  server.close();
}

// Stands for the response to a client that reads only while `isReading` is set. A real socket would
// take megabytes before it pushed back.
function requestSlowly(size) {
  const response = new Writable({
    highWaterMark: 16384,
    write(chunk, _, done) {
      response.chunks.push(chunk);
      if (response.isReading) done();
      else response.readOn = done;
    },
  });
  Object.assign(response, { chunks: [], setHeader: () => response, writeHead: () => response });
  require('./server.js').route({ url: `/noise?key=${word}&size=${size}` }, response);
  return response;
}

const checks = {
  async result() {
    for (const [first, count] of [[0, 5], [number, 1000], [0, 0]]) {
      note(`noise("${word}", ${first}, ${count}) gives ${await call(key(), first, count)}`);
    }
  },

  async worker() {
    const [loopBefore, before] = [loopTime(), process.cpuUsage()];
    let used = 0;
    for (; used < 1.5e8; used = process.cpuUsage(before).user * 1000) await call(key(), 0, 200000);
    if (loopTime() - loopBefore > used / 2) broken('Most of the work was done on the loop\'s thread.');
    note(`the workers do the work: ${await call(key(), number, 10)}`);
  },

  async lifetime() {
    const shared = key();
    const ahead = call(key(), 0, 200000);
    const calls = Array.from({ length: 6 }, (_, i) => {
      shared[0] = 65 + i;
      return call(shared, number, 100);
    });
    shared.fill(0);
    note('six calls wait for the one worker, and the script changes their key after each');
    await ahead;
    for (const [i, result] of (await Promise.all(calls)).entries()) note(`call ${i} gives ${result}`);
  },

  async errors() {
    const ignore = () => broken('A call with bad arguments called back.');
    const cases = {
      'no arguments': [],
      'a string for the key': [word, 0, 1, ignore],
      'a string for first': [key(), 'x', 1, ignore],
      'no count': [key(), 0, undefined, ignore],
      'no callback': [key(), 0, 1],
      'a count of 2^24 + 1': [key(), 0, 2 ** 24 + 1, ignore],
    };
    for (const [situation, values] of Object.entries(cases)) {
      try {
        noise(...values);
        broken(`noise with ${situation} does not throw.`);
      } catch (error) {
        note(`noise with ${situation} throws a ${error.name}`);
      }
    }
    note(`noise with an empty key gives ${await call(Buffer.alloc(0), 0, 1)}`);
    note(`and after all that, ${await call(key(), number, 10)}`);
  },

  route: () => withServer(async (port) => {
    const sizes = [number, 0, 8192, 30000 + number];
    const replies = await Promise.all(sizes.map((n) => get(port, `/noise?key=${word}&size=${n}`)));
    replies.forEach(([status, body], i) => note(`size=${sizes[i]}: ${status}, ${describe(body)}`));
  }),

  failure: () => withServer(async (port) => {
    note(`an empty key: ${(await get(port, '/noise?size=9'))[0]}`);
    note(`the next request: ${describe((await get(port, `/noise?key=${word}&size=9`))[1])}`);
  }),

  async pressure() {
    [mostBytes, excess] = [MOST_BYTES_AHEAD, 'The client has read nothing'];
    const response = requestSlowly(300000 + number);
    await stillness();
    note('the client does not read, and the server comes to rest');
    mostBytes = Infinity;
    response.isReading = true;
    setImmediate(() => response.readOn?.());
    await stillness();
    note(`the client reads on, and gets ${describe(Buffer.concat(response.chunks))}`);
    note(`the response has ${response.writableEnded ? '' : 'not '}ended`);
  },

  async abort() {
    [mostBytes, excess] = [MOST_BYTES_AHEAD, 'The client has gone'];
    const response = requestSlowly(300000);
    response.write = () => true; // so that only 'close' can stop the server
    response.destroy();
    await stillness();
    note(`the client goes, and the server comes to rest: ${await call(key(), number, 10)}`);
  },
};

checks[name]();
