// The members of `process` that few scripts use, kept apart so that start-up need not load them.
'use strict';

const { unavailable } = require('../errors/absent.js');
const { codedError } = require('../errors/errors.js');
const { validateFunction, validateString } = require('../errors/validate.js');
const { architecture, write } = require('./binding');
const { catchers } = require('./lifecycle.js');
const resources = require('./resources_binding');

/** @type {Record<string, string>} a kind that is not here serves the runtime, not the script */
const HANDLE_NAMES = {
  'child process': 'ProcessWrap',
  'fs.watch': 'FSEventWrap',
  immediate: 'Immediate',
  'message port': 'MessagePort',
  pipe: 'PipeWrap',
  server: 'TCPServerWrap',
  tcp: 'TCPSocketWrap',
  timeout: 'Timeout',
  tty: 'TTYWrap',
  udp: 'UDPWrap',
};

/** @type {Record<string, string>} */
const JOB_NAMES = {
  file: 'FSReqCallback',
  getaddrinfo: 'GetAddrInfoReqWrap',
  getnameinfo: 'GetNameInfoReqWrap',
};

function getActiveResourcesInfo() {
  const jobs = resources.jobs().map((kind) => JOB_NAMES[kind]);
  return [...jobs, ...resources.handles().map((kind) => HANDLE_NAMES[kind])].filter(Boolean);
}

/** @param {string} id */
function getBuiltinModule(id) {
  validateString(id, 'id');
  const Module = require('../module/module.js');
  try {
    return Module.isBuiltin(id) ? Module.createRequire(process.execPath)(id) : undefined;
  } catch (error) {
    if (error.code === 'ERR_UNKNOWN_BUILTIN_MODULE') return undefined; // only Node has it
    throw error;
  }
}

/**
 * A variable that is set already keeps its value.
 * @param {any} [path]
 */
function loadEnvFile(path = '.env') {
  const text = require('../fs/fs.js')
    .readFileSync(path, 'utf8')
    .replace(/^\ufeff/, '');
  for (const [name, value] of Object.entries(require('../util/text.js').parseEnv(text))) {
    if (!Object.hasOwn(process.env, name)) process.env[name] = value;
  }
}

function openStdin() {
  return process.stdin.resume();
}

/** @param {((error: unknown) => void) | null} callback */
function setUncaughtExceptionCaptureCallback(callback) {
  if (callback !== null) validateFunction(callback, 'fn');
  if (callback && catchers.capture) {
    const message = 'A capture callback for uncaught exceptions is already active';
    throw codedError(Error, 'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET', message);
  }
  catchers.capture = callback;
}

/** @param {string} name of one of Node's own bindings, of which old packages ask for a few */
function binding(name) {
  if (name === 'util') return require('../util/types.js');
  if (name === 'natives') {
    return Object.fromEntries(require('../module/node_names.js').map((id) => [id, '']));
  }
  throw unavailable(`process.binding('${name}')`);
}

/** @param {...unknown} values */
function _rawDebug(...values) {
  write(2, `${require('../util/format.js').format(...values)}\n`);
}

const features = {
  inspector: false,
  debug: false,
  uv: false,
  ipv6: true,
  tls_alpn: true,
  tls_sni: true,
  tls_ocsp: false,
  tls: true,
  cached_builtins: true,
  require_module: true,
};

module.exports = {
  _rawDebug,
  allowedNodeEnvironmentFlags: new Set(),
  binding,
  config: {
    target_defaults: {},
    variables: { host_arch: architecture, target_arch: architecture },
  },
  features,
  getActiveResourcesInfo,
  getBuiltinModule,
  hasUncaughtExceptionCaptureCallback: () => Boolean(catchers.capture),
  loadEnvFile,
  openStdin,
  setSourceMapsEnabled() {}, // stack traces name the file that ran, as if it had no map
  setUncaughtExceptionCaptureCallback,
};
