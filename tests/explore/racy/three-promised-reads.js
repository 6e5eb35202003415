// So do three promises of reads.
for (const name of 'abc') require('fs/promises').readFile(__filename).then(() => console.log(name));
