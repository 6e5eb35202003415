// The race decides the exit code.
setTimeout(() => process.exit(3), 0);
setImmediate(() => process.exit(0));
