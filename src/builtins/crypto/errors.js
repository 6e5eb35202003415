// The errors of OpenSSL, with the codes that Node makes of their libraries and reasons.
'use strict';

/** @type {Record<string, string>} */
const PREFIXES = {
  'SSL routines': 'SSL',
  'PEM routines': 'OSSL_PEM',
  'PKCS12 routines': 'OSSL_PKCS12',
  'asn1 encoding routines': 'OSSL_ASN1',
  'common libcrypto routines': 'OSSL_CRYPTO',
  'digital envelope routines': 'OSSL_EVP',
  'elliptic curve routines': 'OSSL_EC',
  'rsa routines': 'OSSL_RSA',
  'x509 certificate routines': 'OSSL_X509',
};

/** @type {(message: string, library: string | null, reason: string | null) => Error} */
function fromOpenSSL(message, library, reason) {
  const error = new Error(message);
  if (library === null || reason === null) return error;
  const code = `ERR_${PREFIXES[library] ?? 'OSSL'}_${reason.toUpperCase().replaceAll(' ', '_')}`;
  return Object.assign(error, { library, reason, code });
}

/** @param {string} feature */
function unavailable(feature) {
  return require('../errors/absent.js').unavailable(
    `${feature}: its crypto has hashes, HMAC, key derivation, random values ` +
      'and symmetric ciphers, and no public-key operations',
  );
}

module.exports = { fromOpenSSL, unavailable };
