// Waiting for ever?
async function main() {
  console.log('waiting');
  await new Promise(() => {});
  console.log('finished');
}

main().finally(() => console.log('finally'));
process.on('exit', () => console.log('exit'));
setTimeout(() => console.log('timeout'), 0);

// Lesson: A promise does not keep the loop alive. With no timer or I/O left the process exits, and
// what waited for the promise never runs.
