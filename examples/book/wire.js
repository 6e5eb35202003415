const http = require('node:http');
const net = require('node:net');

const server = http.createServer((request, response) => {
  console.log('handler:', request.method, request.url);
  response.on('finish', () => console.log('finish: the kernel has the response'));
  response.sendDate = false; // so that every run prints the same
  response.end('hello');
});

// The client is a bare socket, so that we see the bytes.
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('GET /greeting HTTP/1.1\r\nHost: localhost\r\n\r\n');
  client.once('data', (bytes) => {
    console.log(bytes.toString().split('\r\n'));
    client.end();
    server.close();
  });
});
