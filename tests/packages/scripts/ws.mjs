// ws carries text, binary, fragments and pings both ways, with and without compression.
import { once } from 'node:events';
import WebSocket, { WebSocketServer } from 'ws';

for (const perMessageDeflate of [false, true]) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, perMessageDeflate });
  server.on('connection', (peer) => peer.on('message', (data, binary) => peer.send(data, { binary })));
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, 'chat');
  await once(client, 'open');
  console.log(client.protocol, client.extensions);
  for (const message of ['héllo 世界 😀', Buffer.alloc(100000, 'abc'), new Uint16Array([1, 2])]) {
    client.send(message);
    const [data, isBinary] = await once(client, 'message');
    console.log(data.length, isBinary, data.subarray(-6));
  }
  client.send('in ', { fin: false });
  client.send('pieces');
  console.log(String((await once(client, 'message'))[0]));
  client.ping('there?');
  console.log(String((await once(client, 'pong'))[0]));
  client.close(4000, 'done');
  console.log((await once(client, 'close')).map(String));
  server.close();
}
