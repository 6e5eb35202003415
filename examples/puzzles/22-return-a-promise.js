// Returning a promise
async function value() {
  return 1;
}

async function promise() {
  return Promise.resolve(1);
}

promise().then(() => console.log('promise'));
value().then(() => console.log('value'));
Promise.resolve()
  .then(() => console.log('one'))
  .then(() => console.log('two'))
  .then(() => console.log('three'));

// Lesson: Resolving a promise with another promise costs two turns more than resolving it with a
// value.
