// A client refuses a Diffie-Hellman group smaller than its minDHSize.
const tls = require('tls');
const { identity, meet } = require('./fixtures/common.js');

const ciphers = 'DHE-RSA-AES128-GCM-SHA256';
try {
  tls.createSecureContext({ ciphers });
} catch (error) {
  if (error.code !== 'ERR_SSL_NO_CIPHER_MATCH') throw error;
  console.error(`this OpenSSL does not offer ${ciphers}`);
  process.exit(77);
}

(async () => {
  const describe = (socket) => socket.getEphemeralKeyInfo();
  const server = { ...identity('other'), dhparam: 'auto', ciphers };
  for (const minDHSize of [1024, 2048, 4096]) {
    const options = { maxVersion: 'TLSv1.2', rejectUnauthorized: false, ciphers, minDHSize };
    const { client, error } = await meet(server, options, describe);
    console.log(minDHSize, client, error);
  }
})();
