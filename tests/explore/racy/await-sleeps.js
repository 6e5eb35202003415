// Promises inherit the race of the timers behind them.
const { setTimeout: sleep, setImmediate: turn } = require('timers/promises');
Promise.race([sleep(1, 'sleep'), turn('turn')]).then(console.log);
