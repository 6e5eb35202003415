// An operand keeps the value that it had, even if a later one changes its variable.
function run() {
  let a = 1, t, list = [0, 1], other = [5, 6];
  const reset = () => (a = 100);
  console.log(a + a++, a - ++a, a + (a = 10), (t = 1, t) + (t = 2, t), a + reset());
  console.log(list[(list = other, 1)], (list.x = a) + (a = 1), a < (a = 5), a + `${a++}`);
  a = 1;
  switch (a) {
    case (a = 2, 1): console.log('first'); break;
    default: console.log('default');
  }
}
run();

// A getter or a conversion on the right may change the variable on the left.
(function () {
  let position = 0;
  const reader = {
    get next() {
      return position++;
    },
    valueOf: () => (position += 10),
  };
  console.log(position - reader.next, position === reader.next, position + -reader);
  console.log(position + `${reader + 0}`);
})();
