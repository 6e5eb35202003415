// The fifth job cannot start until one of the first four has ended.
for (const name of 'abcde') require('fs').stat(__filename, () => console.log(name));
