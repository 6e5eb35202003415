// Each setTimeout reads a fresh clock, so 2 ms can come before 1 ms.
setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('1 ms'), 1);
