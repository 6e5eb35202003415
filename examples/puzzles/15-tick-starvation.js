// Starved by ticks
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('promise'));

let left = 500;
function spin() {
  if (left-- > 0) process.nextTick(spin);
  else console.log('spun');
}
spin();

// Lesson: Ticks that queue ticks keep everything else waiting, microtasks too. With no end to them,
// the loop would never turn.
