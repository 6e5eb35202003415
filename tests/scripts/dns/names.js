// A name is sent in lower case, and not at all if it has a character that no host name has.
const { Resolver } = require('dns/promises');
const { serve } = require('./fixtures/server.js');
const NO_SUCH_NAME = 3;
const names = ['A.Test', '_sip._tcp.test', '*.test', '0/25.test', 'é.test', 'a\\.b', 'a\\066', 'a\\b'];
names.push('a b.test', 'é b.test', 'http://a.test/', 'a.test:80', 'a\n', 'a\\032', 'a\\0', 'a\\\\.b', 'a\\');
(async () => {
  let asked;
  const resolver = new Resolver();
  resolver.setServers(await serve((name) => ((asked = name), NO_SUCH_NAME)));
  for (const name of names) {
    asked = undefined;
    await resolver.resolveTxt(name).catch((error) => console.log([error.message, asked]));
  }
})();
