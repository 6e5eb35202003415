// Fastify compiles schemas, runs hooks and plugins, and answers over a socket and by injection.
import Fastify from 'fastify';
import { json, serve } from './fixtures/web.js';

const app = Fastify();
app.addHook('onSend', async (request, reply) => void reply.header('x-hook', request.method));
const user = { type: 'object', required: ['name'], properties: { name: { type: 'string' }, age: { type: 'integer' } } };
app.register(async (api) => {
  api.get('/users/:id', async (request) => ({ ...request.params, ...request.query }));
  api.post('/users', { schema: { body: user, response: { 200: user } } }, async (request) => request.body);
}, { prefix: '/api' });
await app.ready();
const { server, show } = await serve(app.server);
await show('GET', '/api/users/7?x=%C3%A9');
await show('POST', '/api/users', json({ name: '李', age: '7', secret: 1 }));
await show('POST', '/api/users', json({}));
console.log((await app.inject('/absent')).json());
server.close();
await app.close();
