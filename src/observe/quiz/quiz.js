// `rondo quiz`: which puzzle to play, and which after that.
'use strict';

const fs = require('../../builtins/fs/fs.js');
const os = require('../../builtins/os/os.js');
const path = require('../../builtins/path/path.js');
const { readCommandLine, refuse } = require('../../builtins/process/command_line.js');
const { Inquiry, findFile, shownName } = require('../why/inquiry.js');
const { nameScript, printable } = require('../why/names.js');
const { print, say, style } = require('../why/terminal.js');
const { LEVEL_COUNT, generate } = require('./generate.js');
const { Keyboard } = require('./keyboard.js');
const { Round } = require('./round.js');

/** @typedef {import('../why/tool').Tool} Tool */

/**
 * @typedef {object} Puzzle
 * @property {string} title
 * @property {string[]} [script] the user's own, with its arguments
 * @property {string} [name] else a file to make
 * @property {string} [source]
 * @property {string} [lesson]
 * @property {string} [command] that plays it again
 * @property {() => Puzzle} [next]
 */

const LARGEST_SEED = 2 ** 32 - 1;
const USAGE = `Shows a script, asks for the order of its output, and explains the first mistake.

Usage: rondo quiz [options] [script.js] [-- arguments...]

Puzzles:
  --puzzle=N          play one of the puzzles that come with Rondo; they get harder
  --list              list those
  --level=N           with no script, make a new puzzle, from 1 (the default) to ${LEVEL_COUNT}
  --seed=N            make the same one as last time; with a script, seed its Math.random
  --print             print the puzzle's source, and ask nothing

Options:
  -h, --help             print this
`;

/**
 * A file of examples/puzzles starts with its title, and ends with its lesson, both as comments.
 * @type {(tool: Tool) => Puzzle[]}
 */
function shippedPuzzles(tool) {
  /** @type {[name: string, text: string][]} */
  const files = JSON.parse(tool.puzzles);
  /** @type {Puzzle[]} */
  const puzzles = files.map(([name, text], i) => {
    const [, title, source, lesson] = /^\/\/ (.*?)\n\n?(.*\n)\n\/\/ Lesson: (.*)\n$/s.exec(text);
    return {
      title: `Puzzle ${i + 1} of ${files.length}: ${title}`,
      name,
      source,
      lesson: lesson.replaceAll('\n// ', ' '),
      command: `rondo quiz --puzzle=${i + 1}`,
      next: i + 1 < files.length ? () => puzzles[i + 1] : undefined,
    };
  });
  return puzzles;
}

/** @type {(level: number, seed?: number) => Puzzle} */
function newPuzzle(level, seed = Math.floor(Math.random() * 100_000)) {
  return {
    title: `A new puzzle: level ${level} of ${LEVEL_COUNT}, seed ${seed}`,
    name: 'puzzle.js',
    source: generate(seed, level),
    command: `rondo quiz --level=${level} --seed=${seed}`,
    next: () => newPuzzle(level),
  };
}

/**
 * @param {string[]} words
 * @param {Tool} tool
 * @returns {{script: string[], level?: number, seed?: number, puzzle?: number, list?: true,
 *   print?: true}}
 */
function readOptions(words, tool) {
  /** @type {Record<string, number[]>} */
  const ranges = {
    level: [1, LEVEL_COUNT],
    seed: [0, LARGEST_SEED],
    puzzle: [1, JSON.parse(tool.puzzles).length],
  };
  /** @type {Record<string, any>} */
  const options = {};
  /** @type {(word: string, takeValue: () => string) => boolean} */
  function readOption(word, takeValue) {
    if (word === '--list' || word === '--print') return (options[word.slice(2)] = true);
    const [, name, value] = /^--(level|seed|puzzle)(?:=(.*))?$/s.exec(word) ?? [];
    if (!name) return tool.readOption(word);
    const [given, [least, most]] = [value ?? takeValue(), ranges[name]];
    options[name] = /^\d+$/.test(given) ? Number(given) : NaN;
    if (!(options[name] >= least && options[name] <= most))
      refuse('quiz', `--${name} takes a number from ${least} to ${most}: ${printable(given)}`);
    return true;
  }
  const usage = USAGE + tool.optionsHelp.replace(/^ *--seed.*\n/m, '');
  const script = readCommandLine(words, { command: 'quiz', usage, readOption, mostOperands: 1 });
  return { ...options, script };
}

/** @type {(tool: Tool, options: ReturnType<typeof readOptions>) => Puzzle} */
function choosePuzzle(tool, { script, level, seed, puzzle, print: prints }) {
  if (script.length === 1 && /^\d+$/.test(script[0]) && !findFile(script[0])) {
    puzzle = readOptions([`--puzzle=${script.pop()}`], tool).puzzle;
  }
  if (script.length > 0 && (puzzle || level || prints))
    refuse('quiz', 'a script goes with none of --puzzle, --level and --print');
  if (puzzle && (level || seed !== undefined))
    refuse('quiz', '--puzzle goes with neither --level nor --seed');
  if (puzzle) return shippedPuzzles(tool)[puzzle - 1];
  if (script.length === 0) return newPuzzle(level ?? 1, seed);
  if (seed !== undefined) tool.readOption(`--seed=${seed}`);
  return { title: printable(script[0]), script };
}

/**
 * A puzzle reads `__filename` and is run again for each explanation, so it needs a file throughout.
 * @type {(puzzle: Puzzle, folder: () => string) => string[]}
 */
function scriptOf({ script, name, source }, folder) {
  if (script) return script;
  const file = path.join(folder(), name);
  fs.writeFileSync(file, source);
  return [file];
}

function makeFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rondo-quiz-'));
  // Whatever package.json lies above, a puzzle's .js is CommonJS.
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  process.on('SIGINT', () => process.exit(130));
  return folder;
}

/** @type {(tool: Tool, first: Puzzle) => Promise<void>} */
async function play(tool, first) {
  const keyboard = new Keyboard();
  /** @type {string | undefined} */
  let folder;
  let [played, solved] = [0, 0];
  for (let puzzle = first; ; puzzle = puzzle.next()) {
    const inquiry = new Inquiry(
      tool,
      scriptOf(puzzle, () => (folder ??= makeFolder())),
      {},
    );
    nameScript(shownName(inquiry.file), 'line ');
    const round = new Round(inquiry, keyboard);
    print(
      `${style('bold', puzzle.title)}${puzzle.name?.endsWith('.mjs') ? ' (an ES module)' : ''}\n`,
    );
    const code = await round.play();
    if (code !== undefined) {
      process.exitCode = code;
      played++;
      if (code === 0) solved++;
      if (puzzle.lesson) print();
      if (puzzle.lesson) say(`${style('bold', 'The lesson.')} ${puzzle.lesson}`);
    }
    const offers = code !== undefined && keyboard.isPerson && puzzle.next;
    if (offers) print();
    if (
      !offers ||
      (await keyboard.read(style('dim', 'Enter for the next puzzle, q to stop: ')))?.trim() !== ''
    ) {
      if (played > 1) say(`${solved} of ${played} right at the first try.`);
      if (puzzle.command && keyboard.isPerson)
        sayWayBack(code === undefined || !puzzle.lesson ? puzzle : (puzzle.next?.() ?? puzzle));
      return keyboard.close();
    }
    print();
  }
}

/** @param {Puzzle} puzzle */
function sayWayBack({ command, lesson }) {
  say(`${lesson ? 'To go on' : 'To play this one again'}: ${style('cyan', command)}`);
  if (!lesson)
    say(`For the course of puzzles, from the start: ${style('cyan', 'rondo quiz --puzzle=1')}`);
}

/** @type {(words: string[], tool: Tool) => void} */
function main(words, tool) {
  const options = readOptions(words, tool);
  if (options.list) {
    shippedPuzzles(tool).forEach(({ title }, i) =>
      print(`${String(i + 1).padStart(3)}  ${title.replace(/^.*?: /, '')}`),
    );
    return;
  }
  const puzzle = choosePuzzle(tool, options);
  if (options.print) process.stdout.write(puzzle.source);
  else void play(tool, puzzle);
}

module.exports = { main };
