// uuid makes, checks and parses each version.
import * as uuid from 'uuid';

console.log(uuid.v5('例子.com', uuid.v5.DNS), uuid.v3('http://example.com/', uuid.v3.URL));
for (const make of [uuid.v1, uuid.v4, uuid.v6, uuid.v7]) {
  const ids = Array.from({ length: 200 }, () => make());
  console.log(uuid.version(ids[0]), ids.every(uuid.validate), new Set(ids).size);
}
console.log(uuid.v7({ msecs: 1700000000000, random: new Uint8Array(16).fill(7) }));
console.log(uuid.stringify(uuid.parse(uuid.MAX)));
