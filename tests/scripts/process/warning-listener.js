// Warnings are printed by an ordinary listener, which a script may remove.
process.stderr.write = (text) => text.includes('Warning:') && console.log('printed', text.includes('first'));
console.log(process.listenerCount('warning'));
process.emitWarning('first');
setImmediate(() => {
  process.removeAllListeners('warning').on('warning', ({ message }) => console.log('heard', message));
  process.emitWarning('second');
});
