// Socket.IO carries events, binary data and acknowledgements over polling and WebSocket.
import http from 'node:http';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { serve } from './fixtures/web.js';

const { server, url } = await serve(http.createServer());
const io = new Server(server);
io.on('connection', (socket) => {
  socket.join('room');
  socket.on('echo', (value, answer) => answer(value, io.to('room').emit('news', socket.handshake.auth)));
});
for (const transport of ['polling', 'websocket']) {
  const client = connect(url, { transports: [transport], auth: { transport }, forceNew: true });
  client.on('news', console.log);
  console.log(await client.emitWithAck('echo', { text: '你好', bytes: Buffer.from([1, 2]) }));
  client.close();
}
io.close();
server.closeAllConnections();
