// Prints what an object holds apart from its properties: elements, entries, bytes, a result.
'use strict';

const internals = require('../../../engine/internals');
const { plainItems } = require('../binding');
const { isIndex } = require('../keys.js');
const { layOut } = require('./layout.js');
const { counted } = require('./primitives.js');
const { Shape } = require('./shapes.js');

/** @typedef {import('./printer.js').Printer} Printer */
/** @typedef {(value: any, printer: Printer) => string[]} ItemPrinter */

const VIEW_PROPERTIES = ['BYTES_PER_ELEMENT', 'length', 'byteLength', 'byteOffset', 'buffer'];

/**
 * @param {string[]} entries
 * @param {number} count of the items that were left out
 */
function noteRest(entries, count) {
  if (count > 0) entries.push(`... ${counted(count, 'more item')}`);
  return entries;
}

/**
 * Prints as many items as the options allow.
 * @param {Printer} printer
 * @param {Iterable<any>} items
 * @param {number} size
 * @param {(item: any) => string} printItem
 */
function printSome(printer, items, size, printItem) {
  const entries = [];
  for (const item of items) {
    if (entries.length >= printer.maxItems) break;
    entries.push(printItem(item));
  }
  return noteRest(entries, size - entries.length);
}

/** @type {ItemPrinter} */
function ofArray(array, printer) {
  const entries = plainItems(array, printer.maxItems).map((item) => printer.printInside(item));
  /** @type {number[] | undefined} the indices in use, last first: a hole may be billions long */
  let ahead;
  let index = entries.length;
  while (index < array.length && entries.length < printer.maxItems) {
    const element = Object.getOwnPropertyDescriptor(array, index);
    if (element) {
      entries.push(printer.printSlot(element, array));
      index++;
      continue;
    }
    ahead ??= Object.keys(array).filter(isIndex).map(Number).reverse();
    let next = index;
    while (next <= index) next = ahead.pop() ?? array.length;
    entries.push(printer.stylize(`<${counted(next - index, 'empty item')}>`, 'undefined'));
    index = next;
  }
  return noteRest(entries, array.length - index);
}

/** @type {ItemPrinter} */
function ofTypedArray(array, printer) {
  const entries = [];
  const shown = Math.min(array.length, printer.maxItems);
  for (let i = 0; i < shown; i++) entries.push(printer.print(array[i]));
  noteRest(entries, array.length - shown);
  if (!printer.options.showHidden) return entries;

  printer.shownBuffer = array.buffer;
  for (const key of VIEW_PROPERTIES) entries.push(`[${key}]: ${printer.printInside(array[key])}`);
  printer.shownBuffer = undefined;
  return entries;
}

/** @type {ItemPrinter} */
function ofArrayBuffer(buffer, printer) {
  const bytes = new Uint8Array(buffer);
  const shown = bytes.subarray(0, Math.min(bytes.length, printer.maxItems));
  const hex = Array.from(shown, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
  const excess = bytes.length - shown.length;
  const rest = excess > 0 ? ` ... ${counted(excess, 'more byte')}` : '';
  return [`${printer.stylize('[Uint8Contents]', 'special')}: <${hex}${rest}>`];
}

/** @type {ItemPrinter} */
function ofSet(set, printer) {
  const values = Set.prototype.values.call(set);
  return printSome(printer, values, set.size, (value) => printer.printInside(value));
}

/** @type {ItemPrinter} */
function ofMap(map, printer) {
  return printSome(printer, Map.prototype.entries.call(map), map.size, (pair) => {
    return `${printer.printInside(pair[0])} => ${printer.printInside(pair[1])}`;
  });
}

/** @type {ItemPrinter} */
function ofIterator(iterator, printer) {
  const [items, givesPairs] = internals.previewEntries(iterator);
  return printSome(printer, items, items.length, (item) => {
    if (!givesPairs) return printer.printInside(item);
    // A pair is not a level of its own.
    printer.indentation += 2;
    const parts = [printer.print(item[0]), printer.print(item[1])];
    const levelsInside = printer.lastOpenedLevel - printer.path.length;
    const text = layOut(printer, new Shape(item, '', '').list('['), parts, levelsInside);
    printer.indentation -= 2;
    return text;
  });
}

/** @type {ItemPrinter} */
function ofPromise(promise, printer) {
  const [state, result] = internals.promiseDetails(promise);
  if (state === 'pending') return [printer.stylize('<pending>', 'special')];
  const mark = state === 'rejected' ? `${printer.stylize('<rejected>', 'special')} ` : '';
  return [mark + printer.printInside(result)];
}

module.exports = { ofArray, ofArrayBuffer, ofIterator, ofMap, ofPromise, ofSet, ofTypedArray };
