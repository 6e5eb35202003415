// A port that keeps posting lets the other phases run, and one that is passed on still works.
const { port1, port2 } = new MessageChannel();
const reply = new MessageChannel();
let isDone = false;

port1.on('message', (message) => {
  if (!isDone) return port2.postMessage(0);
  if (message === 0) return;
  message.port.postMessage('answer');
  port1.close();
});
reply.port1.once('message', console.log);
port2.postMessage(0);
setImmediate(() => {
  isDone = true;
  port2.postMessage({ port: reply.port2 }, [reply.port2]);
});
