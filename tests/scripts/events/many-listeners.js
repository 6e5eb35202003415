// Among very many listeners, removal still takes the one added last, and keeps the others in order.
const EventEmitter = require('events');

let seed = 7;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const adders = ['on', 'on', 'once', 'prependListener', 'prependOnceListener'];

for (const functionCount of [1, 5, 60]) {
  const emitter = new EventEmitter().setMaxListeners(0);
  let heard = [];
  const functions = Array.from({ length: functionCount }, (_, id) => () => heard.push(id));
  const any = () => functions[random(functionCount)];
  // The list grows long and shrinks to nothing, more than once.
  for (const addsInTen of [8, 5, 1, 9, 4, 2]) {
    for (let step = 0; step < 120; step++) {
      if (random(10) < addsInTen) emitter[adders[random(adders.length)]]('a', any());
      else emitter.off('a', any());
    }
    const wrapper = emitter.rawListeners('a').findLast((entry) => entry.listener);
    if (wrapper) emitter.off('a', wrapper);
    if (Array.isArray(emitter._events.a)) emitter._events.a.unshift(any());
    const before = emitter.listenerCount('a');
    heard = [];
    emitter.emit('a');
    console.log(before, emitter.listenerCount('a'), heard.join(' '));
  }
}
