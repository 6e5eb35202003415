// No name of a script's is taken: not in eval, under `with`, or as a global.
console.log(eval('var $$class = 1; class A {} $$class'), typeof $$Map, typeof $$0);
(function () {
  var $$0 = 5;
  var $$this = 6;
  console.log(eval('[$$0?.x, $$this, (() => typeof this)()]'), $$0, $$this);
})();
console.log(Function('with ({ $$x: 1 }) return $$x')());
(0, eval)('var $$define = 2');
console.log(globalThis.$$define, { ['a']: 1 });
try {
  const bundled$1 = undefined;
  bundled$1();
} catch (error) {
  console.log(error.message);
}
try {
  Function('§class');
} catch (error) {
  console.log(error.name);
}
