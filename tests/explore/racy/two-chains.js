// Two async functions interleave at every await.
const { stat } = require('fs/promises');
async function work(name) {
  for (let step = 1; step <= 3; step++) {
    await stat(__filename);
    console.log(name, step);
  }
}
work('a');
work('b');
