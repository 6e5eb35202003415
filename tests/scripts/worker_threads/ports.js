// A message arrives in the poll phase as a copy, with ticks between two, and ports close later.
const { isMainThread, parentPort, receiveMessageOnPort } = require('worker_threads');

console.log(isMainThread, parentPort);
const { port1, port2 } = new MessageChannel();
const sent = { n: 0 };
port2.postMessage(sent);
const { message } = receiveMessageOnPort(port1);
console.log(message, message === sent, receiveMessageOnPort(port1), port1.hasRef());
try {
  port2.postMessage(() => {});
} catch (error) {
  console.log(error.name);
}

port1.onmessage = ({ data, ports }) => {
  console.log('message', data, ports.length);
  process.nextTick(console.log, 'tick');
  if (data !== 2) return;
  port1.close(() => console.log('closed'));
  setImmediate(console.log, 'immediate after close');
};
console.log(port1.hasRef());
port2.on('message', console.log).on('close', () => {
  console.log('the other end closed');
  broadcast();
});
setImmediate(() => {
  port2.postMessage(1);
  port2.postMessage(2);
  setImmediate(console.log, 'immediate');
});

function broadcast() {
  const [speaker, listener, stranger] = ['a', 'a', 'b'].map((name) => new BroadcastChannel(name));
  for (const channel of [speaker, listener, stranger]) {
    channel.onmessage = (event) => {
      console.log(event.data, channel === listener, event instanceof MessageEvent);
      [speaker, listener, stranger].forEach((each) => each.close());
    };
  }
  speaker.postMessage(new Set(['hello']));
}
