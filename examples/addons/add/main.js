// In this folder: rondo addon build addon.c && rondo main.js
const addon = require('./build/Release/addon');

console.log('3 + 5 =', addon.add(3, 5));

for (const wrong of [[3], [3, 5, 7], [3, '5']]) {
  try {
    addon.add(...wrong);
  } catch (error) {
    console.log(wrong, `${error}`);
  }
}
