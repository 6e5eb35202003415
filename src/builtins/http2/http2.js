// Rondo does not speak HTTP/2. But some clients load this module at their top, and then use only
// HTTP/1.1.
'use strict';

const { absent } = require('../errors/absent.js');

const NAMES =
  'Http2ServerRequest Http2ServerResponse connect createSecureServer createServer ' +
  'getDefaultSettings getPackedSettings getUnpackedSettings performServerHandshake';

/** @type {Record<string, string>} */
const constants = {};

for (const name of ['authority', 'method', 'path', 'scheme', 'status']) {
  constants[`HTTP2_HEADER_${name.toUpperCase()}`] = `:${name}`;
}

module.exports = { constants, ...absent('http2', NAMES, 'use http or https') };
