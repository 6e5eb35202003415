// Inquirer asks questions and takes keys for answers.
import { PassThrough } from 'node:stream';
import inquirer from 'inquirer';

const script = [['Name?', '李雷\r'], ['Phase?', '\x1b[B\r'], ['Sure?', 'n\r']];
const [input, output] = [new PassThrough(), new PassThrough()];
output.end = () => {};
output.on('data', (text) => {
  if (!script[0] || !text.includes(script[0][0])) return;
  const [, keys] = script.shift();
  setImmediate(() => setImmediate(() => input.write(keys)));
});
console.log(await inquirer.createPromptModule({ input, output })([
  { type: 'input', name: 'name', message: 'Name?' },
  { type: 'select', name: 'phase', message: 'Phase?', choices: ['timers', 'poll'] },
  { type: 'confirm', name: 'sure', message: 'Sure?' },
]));
