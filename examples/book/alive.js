setInterval(() => console.log('heartbeat'), 400).unref();
setTimeout(() => console.log('the last real work'), 1000);
process.on('exit', () => console.log('exit'));
