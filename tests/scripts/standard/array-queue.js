// shift, unshift and splice keep the items in order, whichever end of the array they move.
'use strict';

const random = require('./fixtures/random.js');

const list = Object.assign([], { name: 'kept', a: 1, b: 2, c: 3, d: 4, e: 5, f: 6, g: 7, h: 8 });
let hash = 0;
const note = (value) => (hash = (hash * 31 + (value?.step ?? 7)) % 1000003);
for (let step = 0; step < 20000; step++) {
  const added = Array.from({ length: random(4) }, () => ({ step }));
  const choice = random(8);
  if (choice < 2) list.push(...added);
  else if (choice === 2) list.unshift(...added);
  else if (choice === 3) list.splice(random(list.length + 1), random(5), ...added).forEach(note);
  else if (choice === 4) delete list[random(list.length + 1)];
  else note(choice === 5 ? list.pop() : list.shift());
  if (step % 4000 === 0) list.length = random(200);
}
Array.from(list, note);
console.log(hash, list.length, Object.keys(list).length, list.name, list.h);

const queue = Array.from({ length: 30000 }, (_, i) => i);
let sum = 0;
while (queue.length > 0) sum += queue.shift();
console.log(sum);

const like = { length: 3, 0: 'a', 2: 'c' };
console.log([].shift.call(like), [].unshift.call(like, 'x', 'y'), [].splice.call(like, 1, 1), like);
