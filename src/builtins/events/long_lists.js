// Finds a listener among very many, so that removing them all does not search the list for each.
//
// A list gets an index at its first removal. Packages may edit a list behind our back, so an index
// whose count is not the list's length is made again.
'use strict';

/** @typedef {import('./events.js').Listener} Listener */
/** @typedef {{count: number, byFunction: Map<Function, Listener[]>}} Index in the list's order */

/** @type {WeakMap<Listener[], Index>} */
const indexes = new WeakMap();

/** @type {(index: Index, entry: Listener, atFront?: boolean) => void} */
function enter(index, entry, atFront) {
  const key = entry.listener ?? entry;
  const entries = index.byFunction.get(key);
  if (entries === undefined) index.byFunction.set(key, [entry]);
  else if (atFront) entries.unshift(entry);
  else entries.push(entry);
  index.count++;
}

/** @param {Listener[]} list */
function indexFor(list) {
  let index = indexes.get(list);
  if (index?.count === list.length) return index;
  index = { count: 0, byFunction: new Map() };
  for (const entry of list) enter(index, entry);
  indexes.set(list, index);
  return index;
}

/** @type {(list: Listener[], entry: Listener, atFront: boolean) => void} */
function noteAdded(list, entry, atFront) {
  const index = indexes.get(list);
  if (index) enter(index, entry, atFront);
}

/**
 * Where the listener was last added, or -1. The caller must remove it from there.
 * @type {(list: Listener[], listener: Listener) => number}
 */
function claimPosition(list, listener) {
  const index = indexFor(list);
  const key = listener.listener ?? listener;
  const entries = index.byFunction.get(key) ?? [];
  // Once wrappers leave oldest first, and each is there only once.
  const place = listener === key ? entries.length - 1 : entries.indexOf(listener);
  if (place < 0) return -1;
  const [entry] = entries.splice(place, 1);
  if (entries.length === 0) index.byFunction.delete(key);
  index.count--;
  // Listeners mostly leave from one end or the other.
  return place === 0 && list.at(-1) !== entry ? list.indexOf(entry) : list.lastIndexOf(entry);
}

module.exports = { claimPosition, indexes, noteAdded };
