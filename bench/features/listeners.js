// Many listeners come to one emitter, hear two events, and leave in the order that they came.
const emitter = new (require('events'))().setMaxListeners(0);
let heard = 0;
const listeners = Array.from({ length: Number(process.argv[2]) }, () => () => heard++);
for (const listener of listeners) emitter.on('data', listener).once('end', listener);
emitter.emit('data');
emitter.emit('data');
for (const listener of listeners) emitter.off('data', listener).off('end', listener);
console.log(heard, emitter.eventNames());
