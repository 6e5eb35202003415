// Carries out the options of the command line that concern only JavaScript. main.js loads this
// before the program, if any was given.
'use strict';

const binding = require('../process/binding');
const process = require('../process/process.js');

const EXIT_BAD_OPTION = 9;
const REJECTION_MODES = ['throw', 'strict', 'warn', 'warn-with-error-code', 'none'];

/** @param {...string} names the spellings of one option */
function valuesOf(...names) {
  return binding.settings.filter((_, i, all) => i % 2 === 1 && names.includes(all[i - 1]));
}

/** @param {string} problem */
const refuse = (problem) => require('../process/command_line.js').fail(problem, EXIT_BAD_OPTION);

/** @type {(name: string, choices: string[]) => string | undefined} */
function choiceOf(name, choices) {
  const value = valuesOf(name).at(-1);
  if (value !== undefined && !choices.includes(value)) {
    refuse(`${name} takes one of ${choices.join(', ')}: ${value}`);
  }
  return value;
}

const inputType = choiceOf('--input-type', ['commonjs', 'module']);
const rejectionMode = choiceOf('--unhandled-rejections', REJECTION_MODES);
if (rejectionMode) require('../process/lifecycle.js').setRejectionMode(rejectionMode);

if (valuesOf('--no-warnings').length > 0) process.removeAllListeners('warning');
if (valuesOf('--no-deprecation').length > 0) process.noDeprecation = true;
if (valuesOf('--trace-warnings').length > 0) process.traceProcessWarnings = true;

// A variable keeps the first value that it is given, and the last file is to win.
for (const file of valuesOf('--env-file').reverse()) {
  try {
    process.loadEnvFile(file);
  } catch (error) {
    refuse(`cannot read the --env-file ${file}: ${error.message}`);
  }
}

require('./hooks.js').members._preloadModules(valuesOf('-r', '--require'));

module.exports = { inputType };
