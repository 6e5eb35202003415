// Are events asynchronous?
const { EventEmitter } = require('events');

const door = new EventEmitter();
door.on('knock', () => console.log('early'));
process.nextTick(() => console.log('tick'));
door.emit('knock');
door.on('knock', () => console.log('late'));
console.log('done');

// Lesson: emit() has nothing to do with the loop. It calls the listeners that are there, at once.
