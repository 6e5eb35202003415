// A response races a timer that the handler set.
const http = require('http');
const server = http.createServer((request, response) => {
  setTimeout(() => console.log('timeout'), 2);
  response.end();
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    console.log('response');
    response.resume();
    server.close();
  });
});
