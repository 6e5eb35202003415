// Runs one test of test262 in this process, as its INTERPRETING.md asks of a host.
//
//     host.js sloppy|strict|module TEST [HARNESS FILE...]
//
// It judges nothing. What the test prints goes to stdout, and so does one of these lines:
//
//     test262: evaluated
//     test262: threw PHASE TYPE MESSAGE
'use strict';

const { readFileSync } = require('node:fs');
const vm = require('node:vm');

const [mode, file, ...harness] = process.argv.slice(2);
const source = readFileSync(file, 'utf8');
const isAsync = harness.some((name) => name.endsWith('doneprintHandle.js'));
const { log } = console;
const print = (value) => log(`${value}`);

function reportThrow(phase, error) {
  print(`test262: threw ${phase} ${error?.constructor?.name} ${error?.message ?? String(error)}`);
}

function defineHostFunctions() {
  const $262 = {
    global: globalThis,
    evalScript: (text) => vm.runInThisContext(text),
    detachArrayBuffer: (buffer) => void structuredClone(buffer, { transfer: [buffer] }),
    gc: globalThis.gc,
  };
  for (const [name, value] of Object.entries({ print, $262 })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}

function runScript() {
  let phase = 'parse';
  try {
    const text = mode === 'strict' ? `"use strict";\n${source}` : source;
    const importModuleDynamically = vm.constants?.USE_MAIN_CONTEXT_DEFAULT_LOADER;
    const script = new vm.Script(text, { filename: file, importModuleDynamically });
    phase = 'runtime';
    script.runInThisContext();
    print('test262: evaluated');
  } catch (error) {
    reportThrow(phase, error);
  }
  // The usual way to end needs built-ins that the test may have deleted.
  if (!isAsync) process.reallyExit(0);
}

const importText = (text) => import(asUrl(text));
const asUrl = (text) => `data:text/javascript,${encodeURIComponent(text)}`;

// import() fails alike in every phase. But a module in front of the test runs only once all are
// linked; and in a data: URL, where no relative import resolves, a SyntaxError is the test's own.
async function runModule() {
  let phase = 'resolution';
  process.once('test262 linked', () => (phase = 'runtime'));
  const herald = asUrl('process.emit("test262 linked")');
  const test = require('node:url').pathToFileURL(file).href;
  try {
    await importText(`import ${JSON.stringify(herald)}; import ${JSON.stringify(test)};`);
    print('test262: evaluated');
  } catch (error) {
    const alone = phase === 'resolution' && (await importText(source).catch((reason) => reason));
    reportThrow(alone instanceof SyntaxError ? 'parse' : phase, error);
  }
}

process.on('unhandledRejection', () => {}); // to the language, that is no failure
defineHostFunctions();
for (const filename of harness) vm.runInThisContext(readFileSync(filename, 'utf8'), { filename });
if (mode === 'module') runModule();
else runScript();
