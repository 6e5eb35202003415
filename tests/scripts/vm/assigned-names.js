// What a context's code assigns stays in the context, in any language.
const context = {};
require('vm').runInNewContext('总数 = 5; for (项 of [1]); for (key in { a: 1 }); function 加() {}', context);
console.log(Object.entries(context).sort(), typeof 总数, typeof 项, typeof key);
