// A line of very many pieces keeps them all, in order.
const { format } = require('util');
const numbers = Array.from({ length: 9000 }, (_, i) => i);
const expected = `${numbers.slice(0, 5000).join('%')}% ${numbers.slice(5000).join(' ')}`;
console.log(format('%d%%'.repeat(5000), ...numbers) === expected);
