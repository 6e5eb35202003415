// A CryptoKey serves wherever a KeyObject does.
const { KeyObject, createHmac, subtle } = require('crypto');
subtle.importKey('raw', Buffer.from('key'), { name: 'HMAC', hash: 'SHA-256' }, true, ['sign']).then((key) => {
  console.log(KeyObject.from(key).export(), createHmac('sha1', key).update('text').digest('hex'));
});
