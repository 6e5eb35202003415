// Prints, as JSON, the public names of each module in the arguments that this runtime has.
'use strict';

const names = {};
for (const id of process.argv.slice(2)) {
  try {
    const all = id === 'globalThis' ? globalThis : require(id);
    const keys = id === 'globalThis' || process.versions.rondo ? Object.getOwnPropertyNames : Object.keys;
    names[id] = keys(all).filter((name) => !name.startsWith('_'));
  } catch (error) {
    if (error.code !== 'ERR_UNKNOWN_BUILTIN_MODULE') throw error;
  }
}
console.log(JSON.stringify(names));
