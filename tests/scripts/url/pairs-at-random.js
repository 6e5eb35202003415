// URLSearchParams, FormData and Headers agree with Node after any changes, even while iterating.
let seed = 7;
const random = (limit) => (seed = (seed * 16807) % 2147483647) % limit;

for (const Class of [URLSearchParams, FormData, Headers]) {
  const pairs = new Class();
  let iterators = [];
  let digest = 0;
  const note = (value) => {
    for (const letter of `${value};`) digest = (digest * 31 + letter.charCodeAt(0)) % 1000003;
  };
  const steps = [
    (name, value) => pairs.append(name, value),
    (name, value) => pairs.append(name, value),
    (name, value) => pairs.set(name, value),
    (name) => pairs.delete(name),
    (name, value) => Class === URLSearchParams && pairs.delete(name, value),
    (name) => note([pairs.get(name), pairs.has(name), pairs.getAll?.(name), pairs.size]),
    () => iterators.forEach((iterator) => note(iterator.next().value)),
    () => iterators.forEach((iterator) => note(iterator.next().value)),
    () => (iterators = [iterators.at(-1) ?? pairs.keys(), pairs.entries()]),
    () => random(10) === 0 && pairs.sort?.(),
  ];
  for (let i = 0; i < 1500; i++) {
    const name = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'set-cookie'][random(8)];
    steps[random(steps.length)](name, `${random(3)}`);
  }
  console.log(Class.name, digest, [...pairs].join(' '));
}

const url = new URL('http://example.com/?a=1&b=&c=&d=4&e=');
url.searchParams.forEach((value, name) => value || url.searchParams.delete(name));
console.log(url.href, url.searchParams.keys());
