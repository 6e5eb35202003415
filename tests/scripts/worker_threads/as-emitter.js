// A MessagePort has the methods of an EventEmitter too.
const { port1 } = new MessageChannel();
port1.on('note', console.log).setMaxListeners(3);
console.log(port1.emit('note', 5), port1.emit('other'), port1.eventNames().at(-1), port1.getMaxListeners());
