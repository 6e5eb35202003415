// tls.connect: a client that refuses a server whose chain or name is wrong, unless told otherwise.
'use strict';

const { validateFunction, validateNumber, validateString } = require('../errors/validate.js');
const { normalizeArguments } = require('../net/arguments.js');
const { TLSSocket } = require('./socket.js');

let hasWarned = false;

function isCheckingTurnedOff() {
  if (process.env.NODE_TLS_REJECT_UNAUTHORIZED !== '0') return false;
  if (!hasWarned) {
    process.emitWarning(
      "NODE_TLS_REJECT_UNAUTHORIZED is '0', so certificates are not checked: anybody on the way " +
        'can read and change TLS connections and HTTPS requests.',
    );
  }
  hasWarned = true;
  return true;
}

/**
 * Only `false` itself turns the check off.
 * @param {any} options
 */
function rejectsUnauthorized(options) {
  return (options.rejectUnauthorized ?? !isCheckingTurnedOff()) !== false;
}

/**
 * As net.connect's, but options may follow a port, a host or a path.
 * @param {any[]} args
 */
function readArguments(args) {
  const [target, callback] = normalizeArguments(args);
  const more = args.slice(1, 3).find((value) => typeof value === 'object');
  return [{ ...target, ...more }, callback];
}

/** @param {any} options */
function hungUp({ path, host, port, localAddress }) {
  const message = 'Client network socket disconnected before secure TLS connection was established';
  return Object.assign(new Error(message), { code: 'ECONNRESET', path, host, port, localAddress });
}

/** @param {any[]} args */
function connect(...args) {
  const [options, callback] = readArguments(args);
  const { socket: stream, servername, minDHSize = 1024 } = options;
  validateNumber(minDHSize, 'options.minDHSize', 1);
  const check = options.checkServerIdentity ?? require('./tls.js').checkServerIdentity;
  validateFunction(check, 'options.checkServerIdentity');
  if (servername) validateString(servername, 'options.servername');
  const rejectUnauthorized = rejectsUnauthorized(options);

  const socket = new TLSSocket(stream, { ...options, isServer: false, rejectUnauthorized });
  const name = servername || options.host || stream?._host || 'localhost';
  const onEarlyEnd = () => socket.destroy(hungUp(options));
  socket._checkIdentity = () => check(name, socket.getPeerCertificate(true));
  socket._minDHSize = minDHSize;
  socket.once('secure', () => {
    if (!socket.destroyed) socket.off('end', onEarlyEnd).emit('secureConnect');
  });
  socket.prependListener('end', onEarlyEnd);
  if (callback) socket.once('secureConnect', callback);
  if (servername) socket.setServername(servername);
  socket._start();
  if (stream || socket.destroyed) return socket;
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(options);
}

module.exports = { connect, rejectsUnauthorized };
