// A client learns how keys were exchanged.
const { meet } = require('./fixtures/common.js');

(async () => {
  const describe = (socket) => socket.getEphemeralKeyInfo();
  const older = { maxVersion: 'TLSv1.2', rejectUnauthorized: false };
  for (const ecdhCurve of ['X25519', 'prime256v1']) {
    console.log(await meet({ ecdhCurve }, older, describe));
  }
})();
