// A list runs all that is due, even past another list's earlier deadline.
setTimeout(() => console.log('a'), 1);
setTimeout(() => console.log('b'), 2);
setTimeout(() => console.log('c'), 1);
