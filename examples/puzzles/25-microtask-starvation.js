// Does await let the loop turn?
let hasFired = false;
setImmediate(() => {
  hasFired = true;
  console.log('immediate');
});

async function poll() {
  for (let i = 0; i < 200 && !hasFired; i++) await null;
  console.log(hasFired ? 'saw-it' : 'gave-up');
  await new Promise(setImmediate);
  console.log('yielded');
}
poll();

// Lesson: Awaiting what is already there goes round the microtask queue, never round the loop. To
// let the loop turn, await something that the loop must bring.
