// Three reads end in any order.
for (const name of 'abc') require('fs').readFile(__filename, () => console.log(name));
