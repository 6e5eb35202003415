// In this folder: rondo addon build addon.c && rondo main.js
const addon = require('./build/Release/addon');

addon((msg) => console.log(msg));
console.log('a callback need not be asynchronous');
