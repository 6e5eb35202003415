// The settings of a UDP socket: the half of dgram.Socket that moves no messages.
'use strict';

const { codedError, missingArgs, shortSystemError } = require('../errors/errors.js');
const { validateNumber, validateString } = require('../errors/validate.js');
const EventEmitter = require('../events/events.js');
const net = require('../net/binding');
const { isIP } = require('../net/ip.js');

/** @type {(errno: number, syscall: string) => void} */
function check(errno, syscall) {
  if (errno < 0) throw shortSystemError(errno, syscall);
}

/** @type {(socket: any, name: number, value: number | boolean, syscall: string) => void} */
function setOption(socket, name, value, syscall) {
  check(socket._handleIfAny()?.option(name, value) ?? net.EBADF, syscall);
}

/** @type {(socket: any, name: number, ttl: number, least: number, syscall: string) => number} */
function setTimeToLive(socket, name, ttl, least, syscall) {
  validateNumber(ttl, 'ttl');
  check(ttl >= least && ttl <= 255 ? 0 : net.EINVAL, syscall);
  setOption(socket, name, ttl, syscall);
  return ttl;
}

/**
 * Reads a buffer's size, or sets it.
 * @type {(socket: any, name: number, size?: number) => number}
 */
function bufferSize(socket, name, size) {
  const handle = socket._handleIfAny();
  const result = Number(size) >= 2 ** 31 ? net.EINVAL : (handle?.option(name, size) ?? net.EBADF);
  if (result >= 0) return result;
  const syscall = name === net.RECEIVE_BUFFER ? 'uv_recv_buffer_size' : 'uv_send_buffer_size';
  const summary = 'Could not get or set buffer size';
  const { explainedError } = require('../errors/explained.js');
  throw explainedError('ERR_SOCKET_BUFFER_SIZE', summary, { errno: result, syscall });
}

/** @type {(socket: any, name: number, size: number) => void} */
function setBufferSize(socket, name, size) {
  if (size >>> 0 !== size) {
    const message = 'Buffer size must be a positive integer';
    throw codedError(TypeError, 'ERR_SOCKET_BAD_BUFFER_SIZE', message);
  }
  bufferSize(socket, name, size);
}

/**
 * @param {any} socket
 * @param {string} syscall the method's name, which starts with "add" or "drop"
 * @param {string} group
 * @param {string | undefined} source
 * @param {string | undefined} networkInterface
 */
function setMembership(socket, syscall, group, source, networkInterface) {
  socket._handleIfAny();
  if (source === undefined && !group) throw missingArgs('multicastAddress');
  check(isIP(group) ? 0 : net.EINVAL, syscall);
  const handle = socket._open();
  const isMember = syscall.startsWith('add');
  if (typeof handle === 'number') check(handle, syscall);
  check(handle.setMembership(isMember, group, source, networkInterface ?? undefined), syscall);
}

/** @type {(socket: any, syscall: string, source: string, group: string, where?: string) => void} */
function setSourceMembership(socket, syscall, source, group, networkInterface) {
  validateString(source, 'sourceAddress');
  validateString(group, 'groupAddress');
  setMembership(socket, syscall, group, source, networkInterface);
}

class SocketOptions extends /** @type {new () => any} */ (/** @type {unknown} */ (EventEmitter)) {
  /** @param {boolean} flag */
  setBroadcast(flag) {
    setOption(this, net.BROADCAST, Boolean(flag), 'setBroadcast');
  }

  /** @param {number} ttl */
  setTTL(ttl) {
    return setTimeToLive(this, net.TIME_TO_LIVE, ttl, 1, 'setTTL');
  }

  /** @param {number} ttl */
  setMulticastTTL(ttl) {
    return setTimeToLive(this, net.MULTICAST_TIME_TO_LIVE, ttl, 0, 'setMulticastTTL');
  }

  /** @param {boolean} flag */
  setMulticastLoopback(flag) {
    setOption(this, net.MULTICAST_LOOPBACK, Boolean(flag), 'setMulticastLoopback');
    return flag;
  }

  /** @param {string} interfaceAddress */
  setMulticastInterface(interfaceAddress) {
    const handle = this._handleIfAny();
    validateString(interfaceAddress, 'interfaceAddress');
    check(handle?.setMulticastInterface(interfaceAddress) ?? net.EBADF, 'setMulticastInterface');
  }

  /** @type {(group: string, networkInterface?: string) => void} */
  addMembership(group, networkInterface) {
    setMembership(this, 'addMembership', group, undefined, networkInterface);
  }

  /** @type {(group: string, networkInterface?: string) => void} */
  dropMembership(group, networkInterface) {
    setMembership(this, 'dropMembership', group, undefined, networkInterface);
  }

  /** @type {(source: string, group: string, networkInterface?: string) => void} */
  addSourceSpecificMembership(source, group, networkInterface) {
    setSourceMembership(this, 'addSourceSpecificMembership', source, group, networkInterface);
  }

  /** @type {(source: string, group: string, networkInterface?: string) => void} */
  dropSourceSpecificMembership(source, group, networkInterface) {
    setSourceMembership(this, 'dropSourceSpecificMembership', source, group, networkInterface);
  }

  getRecvBufferSize() {
    return bufferSize(this, net.RECEIVE_BUFFER);
  }

  getSendBufferSize() {
    return bufferSize(this, net.SEND_BUFFER);
  }

  /** @param {number} size */
  setRecvBufferSize(size) {
    setBufferSize(this, net.RECEIVE_BUFFER, size);
  }

  /** @param {number} size */
  setSendBufferSize(size) {
    setBufferSize(this, net.SEND_BUFFER, size);
  }
}

module.exports = SocketOptions;
