// The options that do something before the program starts: --env-file and --require.
'use strict';

const { options } = require('../process/binding');

/** @param {string[]} names of one option, whose value follows as a word or after `=` */
function valuesOf(...names) {
  return options.flatMap((word, i) => {
    if (names.includes(word)) return [options[i + 1]];
    return word.startsWith(`${names[0]}=`) ? [word.slice(names[0].length + 1)] : [];
  });
}

// A variable keeps the first value that it is given, and the last file is to win.
for (const file of valuesOf('--env-file').reverse()) process.loadEnvFile(file);
require('./hooks.js').members._preloadModules(valuesOf('--require', '-r'));
