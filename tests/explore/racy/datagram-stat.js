// A datagram races a job.
const socket = require('dgram').createSocket('udp4');
socket.on('message', () => {
  console.log('message');
  socket.close();
});
socket.bind(0, '127.0.0.1', () => {
  socket.send('hello', socket.address().port, '127.0.0.1');
  require('fs').stat(__filename, () => console.log('stat'));
});
