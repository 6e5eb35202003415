// The close phase
const net = require('net');

const server = net.createServer((socket) => {
  socket.on('close', () => console.log('close'));
  socket.destroy();
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));

// Lesson: A socket's 'close' has a phase of its own, the last of the iteration: after check, and
// before the next timers.
