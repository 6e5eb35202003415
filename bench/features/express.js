// JSON requests to an Express app, ten at a time, from a client in the same process.
const http = require('http');
const express = require('../../tests/packages/node_modules/express');

const app = express().use(express.json());
app.post('/items/:id', ({ params, body }, response) => response.json({ ...params, ...body }));

const agent = new http.Agent({ keepAlive: true });
const headers = { 'Content-Type': 'application/json' };
let [remaining, bytes] = [Number(process.argv[2]), 0];

const server = app.listen(0, '127.0.0.1', () => {
  const options = { agent, headers, host: '127.0.0.1', port: server.address().port };
  const ask = () => {
    if (remaining-- <= 0) return void server.unref();
    const request = http.request({ ...options, method: 'POST', path: `/items/${remaining}` });
    request.end('{"name":"pen"}').on('response', (response) => {
      response.on('data', (chunk) => (bytes += chunk.length)).on('end', ask);
    });
  };
  for (let client = 0; client < 10; client++) ask();
});
server.on('connection', (socket) => socket.unref());
process.on('exit', () => console.log(bytes));
