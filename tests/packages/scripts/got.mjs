// got posts JSON, follows redirects, unpacks, streams and fails on a 404.
import got from 'got';
import { serveEcho } from './fixtures/web.js';

const { server, url } = await serveEcho();
console.log(await got.post(url, { json: { city: '北京' }, searchParams: { a: 1 } }).json());
console.log((await got(`${url}/moved`)).body, (await got(`${url}/gzip`)).body.length);
console.log(String(Buffer.concat(await got.stream(`${url}/stream`).toArray())));
await got(`${url}/missing`).catch((error) => console.log(error.name, error.response.body));
server.close();
