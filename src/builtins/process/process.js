// The `process` object. Whatever costs more than a property is made when a script first reads it.
'use strict';

const binding = require('./binding');
const EventEmitter = require('../events/events.js');
const { defineLazily } = require('../util/lazy.js');

// The Node whose behaviour Rondo follows. Packages choose their code paths by it.
const NODE_VERSION = '20.20.2';

const validate = () => require('../errors/validate.js');
const errors = () => require('../errors/errors.js');

/** @type {any} */
const process = Object.create(Object.create(EventEmitter.prototype));
Object.defineProperty(process, Symbol.toStringTag, { value: 'process', writable: true });
Object.getPrototypeOf(process).constructor = function process() {};
EventEmitter.call(process);
module.exports = process;

/** @type {number | undefined} */
let exitCode;

Object.defineProperty(process, 'exitCode', {
  get: () => exitCode,
  set(code) {
    const isNumeral = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code));
    const value = isNumeral ? Number(code) : (code ?? undefined);
    if (value !== undefined) validate().validateInteger(value, 'code');
    exitCode = value;
    binding.setExitCode(value ?? 0);
  },
  enumerable: true,
});

/** @param {number | string} [code] */
function exit(code) {
  if (code !== undefined) process.exitCode = code;
  require('./lifecycle.js').emitExit();
  process.reallyExit(exitCode ?? 0); // signal-exit replaces this, to have the last word
}

function cwd() {
  const directory = binding.directory();
  if (typeof directory === 'number') throw errors().systemError(directory, 'uv_cwd');
  return directory;
}

/** @param {string} directory */
function chdir(directory) {
  validate().validateString(directory, 'directory');
  const error = binding.changeDirectory(directory);
  if (error) throw errors().systemError(error, 'chdir', { path: cwd(), dest: directory });
}

/** @param {number | string} [mask] */
function umask(mask) {
  if (mask === undefined) return binding.umask(-1);
  const value = typeof mask === 'string' && /^[0-7]+$/.test(mask) ? parseInt(mask, 8) : mask;
  validate().validateInteger(value, 'mask', 0, 2 ** 32 - 1);
  return binding.umask(Number(value) & 0o777);
}

/** @param {[number, number]} [since] */
function hrtime(since) {
  let nanoseconds = Math.round(binding.now() * 1e6);
  if (since !== undefined) {
    validate().validateArray(since, 'time');
    if (since.length !== 2) throw errors().outOfRange('time', '2', since.length);
    nanoseconds -= since[0] * 1e9 + since[1];
  }
  const seconds = Math.floor(nanoseconds / 1e9);
  return [seconds, nanoseconds - seconds * 1e9];
}

// Rondo has no BigInt. A number counts nanoseconds exactly for 104 days, and serves the usual
// `Number(end - start) / 1e6` just as well.
hrtime.bigint = () => Math.round(binding.now() * 1e6);

// The heap has no bounds of its own, as V8's has, and the bytes of buffers are part of it.
function memoryUsage() {
  const { resident: rss, heap: heapUsed } = binding.usage();
  return { rss, heapTotal: Math.max(rss, heapUsed), heapUsed, external: 0, arrayBuffers: 0 };
}

memoryUsage.rss = () => binding.usage().resident;

function cpuUsage(since = { user: 0, system: 0 }) {
  validate().validateObject(since, 'prevValue');
  validate().validateNumber(since.user, 'prevValue.user');
  validate().validateNumber(since.system, 'prevValue.system');
  const { user, system } = binding.usage();
  return { user: user - since.user, system: system - since.system };
}

function resourceUsage() {
  const { user, system, peakResident } = binding.usage();
  return { userCPUTime: user, systemCPUTime: system, maxRSS: peakResident / 1024 };
}

/** @type {(pid: unknown, signal?: unknown) => boolean} */
function kill(pid, signal) {
  return require('./signals.js').kill(pid, signal);
}

/** @type {(type: unknown) => boolean} */
const mayBeSignal = (type) => typeof type === 'string' && type.startsWith('SIG');

process.on('warning', (/** @type {unknown} */ warning) => require('./warning.js').print(warning));
process.on('newListener', (/** @type {string} */ type) => {
  if (mayBeSignal(type)) require('./signals.js').startCatching(type);
});
process.on('removeListener', (/** @type {string} */ type) => {
  if (mayBeSignal(type)) require('./signals.js').stopCatching(type);
});

Object.assign(process, {
  title: 'rondo',
  version: `v${NODE_VERSION}`,
  versions: { node: NODE_VERSION, napi: '9', rondo: binding.version },
  release: { name: 'node', lts: 'Iron' },
  arch: binding.architecture,
  platform: binding.platform,
  argv0: binding.programName,
  execArgv: binding.options,
  pid: binding.pid(),
  ppid: binding.ppid(),
  nextTick: require('../timers/binding').nextTick,
  exit,
  reallyExit: (code = 0) => binding.exit(code),
  _exiting: false,
  kill,
  abort: binding.abort,
  cwd,
  chdir,
  umask,
  hrtime,
  uptime: () => binding.now() / 1000,
  memoryUsage,
  cpuUsage,
  resourceUsage,
});

// Packages look for these to learn whether users have numbers.
if (binding.platform !== 'win32') {
  const { getuid, getgid, geteuid, getegid } = binding;
  Object.assign(process, { getuid, getgid, geteuid, getegid });
}

/** @type {Record<string, () => unknown>} */
const MAKERS = {
  execPath: binding.executable,
  argv: () => [process.execPath, ...binding.scriptArguments],
  env: () => require('./environment.js'),
  dlopen: () => require('../addon/dlopen.js'),
  emitWarning: () => require('./warning.js').emitWarning,
  mainModule: () => require('../module/module.js').createRequire(process.execPath).main,
  stdin: () => require('./stdio_streams.js').createStdin(),
  stdout: () => require('./stdio_streams.js').createOutput(1),
  stderr: () => require('./stdio_streams.js').createOutput(2),
};
for (const name in MAKERS) defineLazily(process, () => ({ [name]: MAKERS[name]() }), [name]);

const EXTRAS =
  '_rawDebug allowedNodeEnvironmentFlags binding config features getActiveResourcesInfo ' +
  'getBuiltinModule hasUncaughtExceptionCaptureCallback loadEnvFile openStdin ' +
  'setSourceMapsEnabled setUncaughtExceptionCaptureCallback';
defineLazily(process, () => require('./extras.js'), EXTRAS.split(' '));
