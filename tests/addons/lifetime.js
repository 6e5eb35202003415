// Each loading has an env of its own, which is cleaned up after 'exit', the newest thing first.
const load = require('./fixtures/load.js');

const addon = load('lifetime');
addon.leaveThings(globalThis);
const file = Object.keys(require.cache).find((name) => name.endsWith('.node'));
console.log(Object.keys(require.extensions), load('lifetime') === addon);
delete require.cache[file];
console.log(load('lifetime').getInstanceData(), addon.getInstanceData());

const holder = { exports: { mine: 1 } };
process.dlopen(holder, file, require('os').constants.dlopen.RTLD_LAZY ?? 0);
console.log(holder);
for (const values of [[], [{ exports: { fail: 1 } }, file], [{}, file], [holder, `${file}.no`]]) {
  try {
    process.dlopen(...values);
  } catch (error) {
    console.log(error.code ?? error.message);
  }
}
process.on('exit', () => console.log('exit'));
