// What timeout is each poll given?

setTimeout(() => setImmediate(() => {}), 20);

setTimeout(() => {}, 50).unref();

setTimeout(() => {}, 100);

setTimeout(() => {}, 500).unref();
