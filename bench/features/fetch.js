// Fetches from a server in the same process, which writes each answer in twenty small pieces.
const server = require('http').createServer((request, response) => {
  for (let line = 0; line < 20; line++) response.write(`${request.url} ${line}\n`);
  response.end();
});
server.listen(0, '127.0.0.1', async () => {
  let length = 0;
  for (let i = 0; i < Number(process.argv[2]); i++) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/${i}`);
    length += (await response.text()).length;
  }
  console.log(length);
  server.close();
});
