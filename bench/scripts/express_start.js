// An Express application from its first `require` to `listen`.
const { createRequire } = require('module');

const express = createRequire(require.resolve('../../tests/packages/package.json'))('express');
const app = express();
app.use(express.json(), express.static(__dirname));
app.get('/users/:id', (request, response) => response.json(request.params));
const server = app.listen(0, '127.0.0.1', () => server.close());
