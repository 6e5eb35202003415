// yargs parses commands and options, and lays out its help.
import yargs from 'yargs';

const parser = () => yargs().scriptName('tool').locale('en').wrap(60).strict().exitProcess(false)
  .command('serve [port]', '启动 the server', (y) => y.positional('port', { default: 80 }))
  .option('log-level', { alias: 'l', choices: ['info', 'warn'] })
  .count('v');
console.log(await parser().parse('serve 8080 -vv --log-level warn'));
console.log(await parser().getHelp());
parser().fail((message) => console.log(message)).parse('serve -l loud');
