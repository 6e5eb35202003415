// Koa runs middleware down and back up, streams bodies, signs cookies and catches errors.
import { Readable } from 'node:stream';
import Koa from 'koa';
import { serve } from './fixtures/web.js';

const app = new Koa({ keys: ['secret'], asyncLocalStorage: true });
app.on('error', (error) => console.log('error event:', error.message));
app.use(async (context, next) => {
  await next();
  context.set('x-path', app.currentContext.path);
});
app.use(async (context) => {
  await new Promise(setImmediate);
  if (context.path === '/json') context.body = { query: context.query };
  if (context.path === '/stream') context.body = Readable.from(['a', 'b', 'c']);
  if (context.path === '/cookie') context.cookies.set('who', 'me', { signed: true });
  if (context.path === '/teapot') context.throw(418, 'short and stout');
  if (context.path === '/bug') throw new Error('a bug');
});
const { server, show } = await serve(app);
for (const path of ['/json?a=1&a=2', '/stream', '/cookie', '/teapot', '/bug']) {
  await show('GET', path);
}
server.close();
