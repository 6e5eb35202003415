// Drains a queue with shift.
const queue = Array.from({ length: Number(process.argv[2]) }, (_, id) => ({ id }));
let sum = 0;
while (queue.length > 0) sum += queue.shift().id;
console.log(sum);
