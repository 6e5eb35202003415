// The `os` module: facts about the machine and its user.
'use strict';

const binding = require('./binding');
const { NONE, UTF8, findEncoding } = require('../buffer/encodings.js');
const { validateInteger } = require('../errors/validate.js');

const isWindows = process.platform === 'win32';

const priorities = Object.assign(Object.create(null), {
  PRIORITY_LOW: 19,
  PRIORITY_BELOW_NORMAL: 10,
  PRIORITY_NORMAL: 0,
  PRIORITY_ABOVE_NORMAL: -7,
  PRIORITY_HIGH: -14,
  PRIORITY_HIGHEST: -20,
});

/**
 * @template T
 * @param {T | number} result of the binding
 * @param {string} syscall as Node names it
 * @returns {T}
 */
function checked(result, syscall) {
  if (typeof result !== 'number' || result >= 0) return /** @type {T} */ (result);
  const { explainedError } = require('../errors/explained.js');
  throw explainedError('ERR_SYSTEM_ERROR', 'A system error occurred', { errno: result, syscall });
}

/** @param {unknown} pid */
function validatePid(pid) {
  validateInteger(pid, 'pid', -(2 ** 31), 2 ** 31 - 1);
}

const os = {
  arch: () => process.arch,
  availableParallelism: binding.availableParallelism,
  cpus: binding.cpus,
  endianness: () => (new Uint8Array(new Uint16Array([1]).buffer)[0] === 1 ? 'LE' : 'BE'),
  freemem: binding.freemem,

  getPriority(pid = 0) {
    validatePid(pid);
    return checked(binding.getPriority(pid), 'uv_os_getpriority').priority;
  },

  homedir() {
    const chosen = process.env[isWindows ? 'USERPROFILE' : 'HOME'];
    return chosen ?? checked(binding.user(UTF8), 'uv_os_homedir').homedir;
  },

  hostname: binding.hostname,
  loadavg: binding.loadavg,

  networkInterfaces() {
    /** @type {Record<string, object[]>} */
    const interfaces = {};
    for (const { name, ...address } of checked(binding.addresses(), 'uv_interface_addresses')) {
      (interfaces[name] ??= []).push(address);
    }
    return interfaces;
  },

  platform: () => process.platform,
  release: binding.release,

  /**
   * @param {number} pid which may be left out
   * @param {number} [priority]
   * @returns {void}
   */
  setPriority(pid, priority) {
    const [target, value] = priority === undefined ? [0, pid] : [pid, priority];
    validatePid(target);
    validateInteger(value, 'priority', priorities.PRIORITY_HIGHEST, priorities.PRIORITY_LOW);
    checked(binding.setPriority(target, value), 'uv_os_setpriority');
  },

  tmpdir() {
    const { TMPDIR, TMP, TEMP, SystemRoot } = process.env;
    if (isWindows) return (TEMP || TMP || `${SystemRoot}\\temp`).replace(/([^:])\\$/, '$1');
    const path = TMPDIR || TMP || TEMP || '/tmp';
    return path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
  },

  totalmem: binding.totalmem,
  type: binding.type,

  /** @param {{encoding?: string}} [options] */
  userInfo(options) {
    const name = options?.encoding;
    const encoding = name === 'buffer' ? NONE : Math.max(findEncoding(name), UTF8);
    return checked(binding.user(encoding), 'uv_os_get_passwd');
  },

  uptime: binding.uptime,
  version: binding.version,
  machine: binding.machine,

  constants: Object.assign(Object.create(null), {
    UV_UDP_REUSEADDR: 4,
    dlopen: binding.dlopen,
    errno: binding.errno,
    signals: Object.freeze(binding.signals),
    priority: priorities,
  }),
  EOL: isWindows ? '\r\n' : '\n',
  devNull: isWindows ? '\\\\.\\nul' : '/dev/null',
};

// So `${os.hostname}`, with no call, gives the name too.
const PRINTABLE =
  'arch availableParallelism endianness freemem homedir hostname machine platform release ' +
  'tmpdir totalmem type uptime version';
for (const name of PRINTABLE.split(' ')) {
  const ask = /** @type {any} */ (os)[name];
  ask[Symbol.toPrimitive] = () => ask();
}

module.exports = os;
