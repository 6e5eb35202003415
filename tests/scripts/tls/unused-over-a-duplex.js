// A client made directly over a Duplex does not shake hands until it is used.
const { PassThrough } = require('stream');
const { TLSSocket } = require('tls');

const socket = new TLSSocket(new PassThrough()).on('error', () => console.log('it heard itself'));
setImmediate(() => {
  console.log('writing');
  socket.write('hello');
});
