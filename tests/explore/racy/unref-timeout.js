// An unreferenced timeout runs only if the loop is still there.
setTimeout(() => console.log('unreferenced'), 1).unref();
setImmediate(() => console.log('immediate'));
