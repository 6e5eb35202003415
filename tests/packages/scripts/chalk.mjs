// Chalk 5 sees that a pipe has no colours, and nests styles at each level.
import chalk, { Chalk, supportsColor } from 'chalk';

console.log(supportsColor, chalk.red('plain'));
for (const level of [1, 2, 3]) {
  const paint = new Chalk({ level });
  const text = paint.bold.red(`a ${paint.underline.bgBlue('b\nc')} d`) + paint.hex('#ff8800')(1, 2);
  console.log(JSON.stringify(text));
}
