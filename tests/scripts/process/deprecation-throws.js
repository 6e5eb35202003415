// With throwDeprecation, a warning of deprecation is an uncaught exception.
process.throwDeprecation = true;
process.on('uncaughtException', (error) => console.log(error.name, error.message));
process.emitWarning('old', 'DeprecationWarning');
console.log('not at once');
