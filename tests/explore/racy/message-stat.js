// A message comes in the next poll, and a job may not.
const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  console.log('message');
  port2.close();
});
require('fs').stat(__filename, () => console.log('stat'));
port1.postMessage(0);
