// An interval drifts against a timeout.
let count = 0;
const interval = setInterval(() => console.log('tick', ++count), 5);
setTimeout(() => clearInterval(interval), 16);
