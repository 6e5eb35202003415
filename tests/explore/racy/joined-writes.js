// Two writes may be read together or apart.
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('data', (data) => console.log(`${data}`)).on('end', () => server.close());
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    setImmediate(() => client.write('a'));
    setTimeout(() => client.end('b'), 1);
  });
});
