// heapUsed rises with what a script keeps, and falls when that is let go.
const source = `
  const used = () => (gc(), process.memoryUsage().heapUsed);
  const before = used();
  let kept = Array.from({ length: 50000 }, (_, id) => ({ id }));
  const grown = used() - before;
  kept = null;
  console.log(grown > 1e6, used() - before < grown / 2);`;
const { execFileSync } = require('child_process');
console.log(execFileSync(process.execPath, ['--expose-gc', '-e', source]).toString().trim());
