// Immer turns changes to a draft into a frozen copy, and into patches.
const { applyPatches, enableMapSet, enablePatches, produce, produceWithPatches } = require('immer');

enableMapSet();
enablePatches();
const before = { todos: [{ text: 'b' }, { text: 'a' }], kept: {}, seen: new Map([[1, { n: 1 }]]) };
const [after, patches, undo] = produceWithPatches(before, (draft) => {
  draft.todos.push({ text: 'c' });
  draft.todos.sort((a, b) => (a.text < b.text ? -1 : 1)).splice(1, 1);
  for (const todo of draft.todos) todo.done = true;
  draft.seen.get(1).n++;
  console.log(Array.isArray(draft.todos), Object.keys(draft), JSON.stringify(draft.todos));
});
console.log(after, after.kept === before.kept, Object.isFrozen(after.todos), JSON.stringify(patches));
console.log(applyPatches(after, undo), produce(before, () => {}) === before);
