// In this folder: rondo addon build addon.c && rondo trace main.js
const { countPrimes } = require('./build/Release/addon');

countPrimes(1_000_000).then((count) => console.log(count, 'primes below a million'));
console.log('counting');
