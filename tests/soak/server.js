// The server of the soak test. It prints its port, and closes when its input ends.
'use strict';

const fs = require('node:fs');
const http = require('node:http');
const { Readable, pipeline } = require('node:stream');

const PIECE = Buffer.alloc(64 * 1024, 'x');
const PIECES = 4;

// Each answers /KIND/TEXT with TEXT, by a different way through the loop.
const routes = {
  now: (text, request, response) => response.end(text),
  immediate: (text, request, response) => setImmediate(() => response.end(text)),
  timer: (text, request, response) => setTimeout(() => response.end(text), 1),
  async pool(text, request, response) {
    await fs.promises.stat(__filename);
    response.end(text);
  },
  body(text, request, response) {
    const pieces = [];
    request.on('data', (piece) => pieces.push(piece));
    request.on('end', () => response.end(Buffer.concat(pieces)));
  },
  large(text, request, response) {
    response.setHeader('Content-Length', PIECES * PIECE.length);
    pipeline(Readable.from(Array(PIECES).fill(PIECE)), response, () => {});
  },
};

// On a busy machine any client may be slow, and none is to be timed out.
const patient = { keepAliveTimeout: 3_600_000, headersTimeout: 0, requestTimeout: 0 };

const server = http.createServer(patient, (request, response) => {
  const [, kind, text] = request.url.split('/');
  response.sendDate = false;
  routes[kind](text, request, response);
});

server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => {
  console.log(server.address().port);
});
process.stdin.on('end', () => server.close()).resume();
