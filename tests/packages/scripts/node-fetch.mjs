// node-fetch posts, follows redirects, unpacks and aborts.
import fetch from 'node-fetch';
import { serveEcho } from './fixtures/web.js';

const { server, url } = await serveEcho();
const body = new URLSearchParams({ city: '北京' });
console.log(await (await fetch(url, { method: 'POST', body })).json());
console.log((await fetch(`${url}/moved`)).redirected, (await (await fetch(`${url}/gzip`)).text()).length);
const controller = new AbortController();
server.on('silent', () => controller.abort());
await fetch(`${url}/silent`, controller).catch((error) => console.log(error.name));
server.close().closeAllConnections();
