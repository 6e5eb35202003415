// Where an async function stops
async function work() {
  console.log('begin');
  await 42;
  console.log('resume');
}

console.log('call');
work();
console.log('return');

// Lesson: An async function is an ordinary call up to its first await. Every await pauses it, even
// one for a plain value.
