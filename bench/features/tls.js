// One connection after another, each a handshake and 256 KB. The folder has key.pem and cert.pem.
const fs = require('fs');
const tls = require('tls');

const [key, cert] = ['key.pem', 'cert.pem'].map((name) => fs.readFileSync(name));
const body = Buffer.alloc(256 * 1024);
let [remaining, bytes] = [Number(process.argv[2]), 0];

const server = tls.createServer({ key, cert }, (socket) => socket.end(body));
server.listen(0, '127.0.0.1', function connect() {
  if (remaining-- === 0) return void server.close(() => console.log(bytes));
  const { port } = server.address();
  const socket = tls.connect({ port, host: '127.0.0.1', servername: 'localhost', ca: cert });
  socket.on('data', (chunk) => (bytes += chunk.length)).on('close', connect);
});
