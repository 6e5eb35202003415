// Lodash groups, clones, merges, compiles templates, splits words and debounces.
const _ = require('lodash');

const people = _.times(200, (i) => ({ id: i, team: 'abc'[i % 3], score: (i * 37) % 101 }));
console.log(_(people).groupBy('team').mapValues((team) => _.meanBy(team, 'score')).value());
console.log(_.orderBy(people, ['score', 'id'], ['desc', 'asc']).slice(0, 3));
const data = { when: new Date(0), seen: new Set([1]), by: new Map([['a', [/x/g]]]) };
Object.assign(data, { self: data, bytes: new Uint8Array([1, 2]) });
console.log(_.cloneDeep(data), _.isEqual(_.cloneDeep(data), data));
console.log(_.merge({ a: [{ b: 1 }] }, { a: [{ c: 2 }] }), _.set({}, 'a[1].b', 3));
console.log(_.template('<% _.each(xs, (x) => { %><li><%- x %><% }) %> ${n}')({ xs: ['<'], n: 1 }));
console.log(_.camelCase('déjà vu XMLHttp2'), _.words('naïve café 你好'), _.toArray('a👍🏽b'));
console.log(_.curry((a, b, c) => [a, b, c])(1)(_, 3)(2), _.isNative(Map), _.isNative(_.map));
console.log(require('lodash/fp/map')((x) => x * 2)([1, 2]));
const save = _.debounce((text) => console.log('saved', text), 5);
['a', 'ab', 'abc'].forEach(save);
