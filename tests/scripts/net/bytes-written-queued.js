// bytesWritten counts the bytes of waiting writes, whenever and however often it is read.
const net = require('net');
const server = net.createServer((peer) => peer.resume()).listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1');
  const writeSome = () => {
    socket.write('é');
    console.log(socket.bytesWritten, socket.bytesWritten);
    socket.write('ffff', 'hex');
    socket.write(Buffer.alloc(5));
    console.log(socket.bytesWritten);
  };
  writeSome();
  socket.write('!', () => {
    socket.cork();
    writeSome();
    writeSome();
    socket.end();
  });
  socket.on('close', () => server.close(() => console.log(socket.bytesWritten)));
});
