// Awaiting an async function
async function inner() {
  console.log('inner');
  await null;
  console.log('resumed');
}

async function outer() {
  await inner();
  console.log('outer');
}

outer();
Promise.resolve()
  .then(() => console.log('one'))
  .then(() => console.log('two'))
  .then(() => console.log('three'));

// Lesson: Each await costs one turn once its promise is settled, so a result climbs one async
// function for each turn.
