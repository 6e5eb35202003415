// The members by which packages learn where they run, or take over the end of the process.
const cluster = require('cluster');

console.log(process.features.require_module, typeof process.config.variables);
console.log(process.allowedNodeEnvironmentFlags.has('--reporter'), require('inspector').url());
console.log(cluster.isPrimary, cluster.isWorker, cluster.workers);
console.log(require('sys') === require('util'), require('_stream_duplex') === require('stream').Duplex);
console.log(['test', 'node:test'].map(require('module').isBuiltin));

const { reallyExit } = process;
process.reallyExit = (code) => {
  console.log('reallyExit', code, process._exiting);
  reallyExit(0);
};
process.on('uncaughtException', () => console.log('not reached'));
process.setUncaughtExceptionCaptureCallback((error) => {
  console.log('captured', error, process.hasUncaughtExceptionCaptureCallback());
  process.exit(3);
});
throw 'thrown';
