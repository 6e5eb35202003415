// Nano ID makes different ids from the alphabet that it is given.
import { customAlphabet, nanoid } from 'nanoid';

const ids = Array.from({ length: 1000 }, () => nanoid());
console.log(new Set(ids).size, ids.every((id) => /^[\w-]{21}$/.test(id)));
console.log([...new Set(customAlphabet('甲乙c', 500)())].sort());
