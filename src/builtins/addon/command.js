// `rondo addon`: compiles an addon with nothing but a C compiler, against the embedded headers.
'use strict';

const binding = require('./binding');
const fs = require('../fs/fs.js');
const os = require('../os/os.js');
const path = require('../path/path.js');
const commandLine = require('../process/command_line.js');
const { spawnSync } = require('../child_process/child_process.js');

const USAGE = `Builds a native addon, for Rondo and Node alike, with nothing but a C compiler.

Usage: rondo addon build [options] addon.c [more.c...] [compiler flags...]
       rondo addon headers FOLDER

Commands:
  build               write build/Release/addon.node, named after the first source
  headers             write node_api.h and its kin into FOLDER, for an editor or a Makefile

Options:
  -o FILE             write there; the name ends with .node
  --verbose           print the compiler's command line
  -h, --help          print this

Environment:
  CC                  the C compiler (cc)
  CXX                 the compiler if any source is C++ (c++)
  CFLAGS              more flags for C; CXXFLAGS are for C++, and LDFLAGS for the linker
`;

const CPP_SOURCE = /\.(cc|cpp|cxx|c\+\+)$/;
const isSource = (/** @type {string} */ word) => word.endsWith('.c') || CPP_SOURCE.test(word);

// The functions of Node-API stay undefined until the program that loads the addon supplies them.
const LINKING = {
  elf: ['-shared', '-fPIC', '-pthread', '-Wl,-Bsymbolic'],
  darwin: ['-shared', '-undefined', 'dynamic_lookup'],
  win32: ['-shared', '-static'],
};

/** @type {(message: string) => never} */
const fail = (message) => commandLine.fail(message, 1);
/** @type {(problem: string) => never} */
const refuse = (problem) => commandLine.refuse('addon', problem);

/** @param {string} folder */
function writeHeaders(folder) {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(binding.getHeaders())) {
    const file = path.join(folder, name);
    if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') !== text)
      fail(`${file} is there already, and is not this Rondo's`);
    fs.writeFileSync(file, text);
  }
}

/**
 * A Windows library names the program that it imports from, but an addon is to load in node.exe and
 * in rondo.exe. So it fills in its own import pointers, from whichever has loaded it.
 * @param {string} folder
 */
function writeImports(folder) {
  const declarations = Object.values(binding.getHeaders()).join('');
  const names = [...declarations.matchAll(/^NAPI_EXTERN[\w\s]*?(\w+)\(/gm)].map((m) => m[1]);
  const source = [
    '#include <windows.h>',
    ...names.map((name) => `FARPROC __imp_${name};`),
    '__attribute__((constructor(101))) static void find_node_api(void) {',
    '  HMODULE program = GetModuleHandleW(NULL);',
    ...names.map((name) => `  __imp_${name} = GetProcAddress(program, "${name}");`),
    '}\n',
  ];
  const file = path.join(folder, 'imports.c');
  fs.writeFileSync(file, source.join('\n'));
  return file;
}

/**
 * The words of a variable such as CC="ccache gcc". Quotes keep a word whole.
 * @param {string} name
 * @returns {string[]}
 */
function wordsOf(name) {
  const value = process.env[name] ?? '';
  if (fs.existsSync(value)) return [value];
  const words = value.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((/** @type {string} */ word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** @param {string[]} words */
function readOptions(words) {
  const options = { output: '', isVerbose: false };
  /** @type {(word: string, takeValue: () => string) => boolean} */
  function readOption(word, takeValue) {
    if (word === '--verbose') return (options.isVerbose = true);
    if (word !== '-o') return false;
    options.output = takeValue();
    return options.output.endsWith('.node') || refuse('-o needs a .node file');
  }
  // What looks like an option and is none of ours is the compiler's.
  const syntax = { command: 'addon', usage: USAGE, readOption, allowsDashes: true };
  const [action, ...inputs] = commandLine.readCommandLine(words, syntax);
  return { ...options, action, inputs };
}

/** @param {ReturnType<typeof readOptions>} options */
function planBuild(options) {
  const sources = options.inputs.filter((word) => !word.startsWith('-') && isSource(word));
  if (sources.length === 0) refuse('name a source file, such as addon.c');
  for (const source of sources) if (!fs.existsSync(source)) fail(`there is no file ${source}`);
  const usual = path.join('build', 'Release', `${path.parse(sources[0]).name}.node`);
  return { ...options, sources, output: options.output || usual };
}

/** @type {(command: string[], stdio: string) => Record<string, any>} */
function runCompiler([compiler, ...flags], stdio) {
  const result = spawnSync(compiler, flags, { stdio, encoding: 'utf8' });
  if (result.error?.code === 'ENOENT')
    fail(`there is no compiler named ${compiler}: install one, or name it in CC (CXX for C++)`);
  if (result.error) fail(`cannot run ${compiler}: ${result.error.message}`);
  return result;
}

/**
 * The system that the compiler builds for, which need not be this one.
 * @param {string[]} compiler
 */
function targetOf(compiler) {
  const machine = runCompiler([...compiler, '-dumpmachine'], 'pipe').stdout;
  if (/mingw|windows/.test(machine)) return 'win32';
  return /darwin|macos/.test(machine) ? 'darwin' : 'elf';
}

/**
 * The user's flags come after ours, so they win.
 * @type {(plan: ReturnType<typeof planBuild>, scratch: string) => string[]}
 */
function compilerCommand({ inputs, sources, output }, scratch) {
  const isCpp = sources.some((source) => CPP_SOURCE.test(source));
  const named = wordsOf(isCpp ? 'CXX' : 'CC');
  const compiler = named.length > 0 ? named : [isCpp ? 'c++' : 'cc'];
  const target = targetOf(compiler);
  const extra = target === 'win32' ? [writeImports(scratch)] : [];
  // A C++ compiler would take a .c file for C++ too.
  const withLanguage = (/** @type {string} */ word) =>
    isCpp && word.endsWith('.c') && !word.startsWith('-') ? ['-xc', word, '-xnone'] : word;
  return [
    ...compiler,
    ...LINKING[target],
    ...['-O2', '-g', '-fvisibility=hidden', '-I', scratch],
    ...(isCpp ? [] : ['-Werror=implicit-function-declaration']),
    `-DNODE_GYP_MODULE_NAME=${path.parse(output).name.replace(/^\d|\W/g, '_')}`,
    ...wordsOf(isCpp ? 'CXXFLAGS' : 'CFLAGS'),
    ...[...extra, ...inputs].flatMap(withLanguage),
    ...wordsOf('LDFLAGS'),
    ...['-lm', '-o', output],
  ];
}

/**
 * The compiler says only that a header is missing, which sends the user off to install Node's.
 * @param {string} source
 */
function refuseV8(source) {
  const include = /^\s*#\s*include\s*[<"]((?:node|node_buffer|node_object_wrap|nan|v8)\.h)[>"]/m;
  const header = include.exec(fs.readFileSync(source, 'utf8'))?.[1];
  if (!header) return;
  fail(
    `${source} is written against V8's own API (it includes ${header}). ` +
      'Rondo loads addons that use Node-API alone: include node_api.h.',
  );
}

/** @param {ReturnType<typeof planBuild>} plan */
function build(plan) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'rondo-addon-'));
  process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  writeHeaders(scratch);
  fs.mkdirSync(path.dirname(plan.output), { recursive: true });

  const command = compilerCommand(plan, scratch);
  if (plan.isVerbose) process.stdout.write(`${command.join(' ')}\n`);
  if (runCompiler(command, 'inherit').status !== 0) {
    plan.sources.forEach(refuseV8);
    fail(`${command[0]} could not build ${plan.sources.join(', ')}`);
  }
  process.stdout.write(`Built ${plan.output}\n`);
}

/** @param {string[]} words those after `rondo addon` */
function main(words) {
  const options = readOptions(words);
  try {
    if (options.action === 'build') {
      build(planBuild(options));
    } else if (options.action === 'headers' && options.inputs.length === 1) {
      writeHeaders(options.inputs[0]);
    } else {
      refuse('say `build addon.c` or `headers FOLDER`');
    }
  } catch (error) {
    if (!error.syscall) throw error;
    fail(error.message);
  }
}

module.exports = { main };
