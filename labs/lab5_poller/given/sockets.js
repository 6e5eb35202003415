// A client and a server in one process. Try: ./lab run trace sockets.js
const net = require('net');

const server = net.createServer((socket) => socket.pipe(socket));
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', (data) => console.log('echo:', String(data)));
  client.on('close', () => server.close());
  client.end('hello');
});
