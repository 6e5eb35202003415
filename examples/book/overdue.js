function block(milliseconds) {
  const until = Date.now() + milliseconds;
  while (Date.now() < until);
}

setTimeout(() => console.log('A, due at 10'), 10);
setTimeout(() => console.log('B, due at 15'), 15);
block(20);
setTimeout(() => console.log('C, due at 30'), 10);
block(20);
