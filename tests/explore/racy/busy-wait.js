// A busy wait makes one timer certain, and leaves a later one in doubt.
setTimeout(() => console.log('early'), 1);
setTimeout(() => console.log('late'), 7);
setImmediate(() => console.log('immediate'));
for (const start = Date.now(); Date.now() - start < 5; );
