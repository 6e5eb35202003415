// Commander parses options and subcommands, prints help and suggests corrections.
const { Command, Option } = require('commander');

const program = new Command('pizza').version('1.2.3').exitOverride();
program.configureOutput({ writeErr: (text) => process.stdout.write(text) });
program
  .command('order <size> [toppings...]')
  .description('order a pizza')
  .option('-n, --number <count>', 'how many', Number, 1)
  .option('--no-cheese', 'leave it off')
  .addOption(new Option('-d, --drink <kind>').choices(['tea', 'water']))
  .action((size, toppings, options) => console.log(size, toppings, options));
for (const line of ['order big ham egg -n2 --no-cheese', 'order -h', 'order x -d ink', 'ordre', '-V']) {
  try {
    program.parse(line.split(' '), { from: 'user' });
  } catch (error) {
    console.log(error.code, error.exitCode);
  }
}
