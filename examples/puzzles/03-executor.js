// Inside new Promise
console.log('before');
new Promise((resolve) => {
  console.log('inside');
  resolve();
  console.log('resolved');
}).then(() => console.log('then'));
console.log('after');

// Lesson: The function given to new Promise is called at once, and resolve() does not leave it.
// Only the .then() callback is put off.
