// Serves GET /noise?key=WORD&size=BYTES. Start it with: ./lab run server.js
'use strict';

const http = require('http');
const addon = require('./addon.node');

const BLOCK = 4096;

/**
 * Sends the first `size` bytes of the key's noise, a block at a time, and ends the response.
 * @param {Buffer} key
 * @param {number} size
 * @param {http.ServerResponse} response
 */
function sendNoise(key, size, response) {
  let sent = 0;
  let isClosed = false;
  response.on('close', () => (isClosed = true));

  function next() {
    if (sent === size) return response.end();
    addon.noise(key, sent, Math.min(BLOCK, size - sent), (error, bytes) => {
      if (isClosed) return;
      if (error) {
        response.statusCode = 500;
        return response.end(error.message);
      }
      sent += bytes.length;
      if (response.write(bytes)) next();
      else response.once('drain', next);
    });
  }
  next();
}

/** @type {http.RequestListener} */
function route(request, response) {
  const url = new URL(request.url, 'http://localhost');
  const size = url.searchParams.get('size') ?? '';
  if (url.pathname !== '/noise' || !/^\d{1,9}$/.test(size)) {
    response.statusCode = 404;
    response.end('Try /noise?key=WORD&size=BYTES\n');
    return;
  }
  sendNoise(Buffer.from(url.searchParams.get('key') ?? ''), Number(size), response);
}

module.exports = { route };

if (require.main === module) {
  const server = http.createServer(route).listen(0, '127.0.0.1', () => {
    console.log(`Try: curl 'http://127.0.0.1:${server.address().port}/noise?key=a&size=99' | od`);
  });
}
