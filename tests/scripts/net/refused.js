// A refused connection fails its waiting write, and closes with an error.
const net = require('net');
const { describe, pair, record } = require('./fixtures/pair.js');

(async () => {
  // A client's own port is ours for as long as it is connected, and nothing listens there.
  const { client, peer } = await pair();
  // Unless this one binds first, the system may give it that very port, and connect it to itself.
  const { localPort: port, localAddress } = client;
  const socket = net.connect({ port, host: localAddress, localAddress });
  socket.write('lost', (error) => console.log('write', describe(error)));
  socket.on('error', (error) => console.log(Object.keys(error), error.syscall, error.address));
  socket.on('connectionAttemptFailed', (ip, port, family) => console.log('failed', ip, family));
  console.log(await record(socket));
  client.destroy();
  peer.destroy();
})();
