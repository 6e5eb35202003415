// Something for every phase. Try: ./lab run trace ring.js
const loop = require('rondo:loop');
const say = () => console.log(loop.iteration, loop.phase);

setImmediate(say);
loop.close(say);
loop.prepare(say);
loop.idle(say);
loop.pending(say);
require('fs').stat('.', say);
setTimeout(say, 100);
setInterval(say, 40).unref();
