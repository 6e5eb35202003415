// Ramda composes, curries, transduces and looks through lenses.
const R = require('ramda');

const count = R.pipe(R.split(' '), R.countBy(R.toLower), R.toPairs, R.sortWith([R.descend(R.last)]));
console.log(count('the cat The hat the cat'), R.over(R.lensPath(['a', 0]), R.inc, { a: [1] }));
console.log(R.into([], R.compose(R.filter((n) => n % 2), R.map(R.multiply(3)), R.take(2)), R.range(0, 9)));
console.log(R.uniq([{ a: 1 }, { a: 1 }, NaN, NaN, 0, -0]), R.toString({ a: new Date(0) }), R.type(async () => {}));
