let turns = 0;
setImmediate(() => console.log(`the loop got to run after ${turns} turns`));

async function work() {
  while (++turns < 5000) await null;
}
work();
