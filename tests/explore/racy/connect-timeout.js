// A connection races a timer.
const net = require('net');
const server = net.createServer((socket) => socket.destroy());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connected');
    client.destroy();
    server.close();
  });
  setTimeout(() => console.log('timeout'), 2);
});
