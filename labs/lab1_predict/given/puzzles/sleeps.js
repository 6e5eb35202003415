setTimeout(() => setImmediate(() => {}), 30);
setTimeout(() => {}, 45).unref();
setTimeout(() => {}, 100);
setTimeout(() => {}, 500).unref();
