// axios posts JSON, follows redirects, unpacks, aborts and fails on a 404.
import axios from 'axios';
import { serveEcho } from './fixtures/web.js';

const { server, url } = await serveEcho();
for (const adapter of ['http', 'fetch']) {
  const client = axios.create({ baseURL: url, proxy: false, adapter });
  console.log((await client.post('/', { city: '北京' }, { params: { a: [1, 2] } })).data);
  console.log((await client('/moved')).data.url, (await client('/gzip')).data.length);
  await client('/missing').catch((error) => console.log(error.message, error.response.data));
  const controller = new AbortController();
  server.once('silent', () => controller.abort());
  await client('/silent', { signal: controller.signal }).catch((error) => console.log(error.code));
}
server.close().closeAllConnections();
