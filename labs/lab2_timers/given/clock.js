// Three timers, one of which is late. Try: ./lab run trace clock.js
let ticks = 0;
const interval = setInterval(() => {
  console.log('tick', ++ticks);
  if (ticks === 4) clearInterval(interval);
}, 20);

setTimeout(() => {
  const until = Date.now() + 50;
  while (Date.now() < until);
  console.log('held the loop for 50 ms');
}, 30);
setTimeout(() => console.log('due at 40 ms'), 40);
