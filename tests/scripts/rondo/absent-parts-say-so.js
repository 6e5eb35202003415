// What Rondo lacks of Node says so: when it is used, or if the whole module is absent, when loaded.
for (const use of [
  () => new (require('worker_threads').Worker)('x.js'),
  () => new (class extends require('inspector').Session {})(),
  () => require('cluster').fork(),
  () => require('v8').getHeapSnapshot(),
  () => require('async_hooks').createHook({}),
  () => require('node:wasi'),
  () => process.binding('fs'),
  () => new Intl.ListFormat('de').format(['a', 'b']),
  () => console.log('I'.toLocaleLowerCase('zh-CN'), 'i'.toLocaleUpperCase()),
  () => 'I'.toLocaleLowerCase(['tr-TR']),
]) {
  try {
    use();
  } catch ({ code, message }) {
    console.log(code, message);
  }
}
