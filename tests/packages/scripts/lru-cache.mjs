// lru-cache evicts the oldest, shares a fetch and lets entries expire.
import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';

const cache = new LRUCache({
  max: 2,
  dispose: (value, key, reason) => console.log(reason, key),
  fetchMethod: async (key) => (console.log('fetching', key), key.toUpperCase()),
});
cache.set('a', 1).set('b', 2).get('a');
console.log(await Promise.all([cache.fetch('c'), cache.fetch('c')]), [...cache]);
cache.set('brief', 1, { ttl: 1 });
await setTimeout(20);
console.log(cache.get('brief'));
