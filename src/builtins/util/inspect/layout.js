// Arranges the printed entries of one object: on one line, in columns, or one to a line.
'use strict';

const { stripEscapes, textWidth } = require('../terminal_text.js');

/** @typedef {import('./printer.js').Printer} Printer */
/** @typedef {import('./shapes.js').Shape} Shape */

const GAP = ', '.length;
// Node keeps this much of a line free, for the key that may come before the object.
const KEY_ALLOWANCE = 10;
const MOST_ENTRIES_WITHOUT_COLUMNS = 6;
const MOST_COLUMNS = 15;
// A character is about this many times as tall as it is wide.
const CHARACTER_ASPECT = 2.5;

/**
 * @param {Printer} printer
 * @param {string[]} entries
 * @param {number} room
 */
function fitsIn(printer, entries, room) {
  const { colors } = printer.options;
  for (let i = 0; i < entries.length && room >= 0; i++) {
    room -= (colors ? stripEscapes(entries[i]) : entries[i]).length + 1;
  }
  return room >= 0;
}

/**
 * How many columns make a block that looks about square. Entries that are long, or very unequal,
 * get one.
 * @param {Printer} printer
 * @param {number[]} widths
 * @param {number} entryCount
 */
function countColumns(printer, widths, entryCount) {
  let widest = 0;
  let total = 0;
  for (const width of widths) {
    if (width > widest) widest = width;
    total += width + GAP;
  }
  const cell = widest + GAP;
  const room = printer.options.breakLength - printer.indentation;
  if (3 * cell >= room || (widest > 6 && total <= 5 * cell)) return 1;

  // Columns are only as wide as their own entries, so unequal entries take less than `cell`.
  const slack = Math.sqrt(cell - total / entryCount);
  const typicalCell = Math.max(cell - 3 - slack, 1);
  const square = Math.round(Math.sqrt((CHARACTER_ASPECT * widths.length) / typicalCell));
  const allowed = Math.min(4 * Number(printer.options.compact), MOST_COLUMNS);
  return Math.min(square, Math.floor(room / cell), allowed);
}

/**
 * Joins the entries of a long list into rows, or returns undefined if that would not help.
 * @param {Printer} printer
 * @param {string[]} entries
 * @param {any} list numbers in it are aligned to the right, anything else to the left
 */
function arrangeInRows(printer, entries, list) {
  // The last entry of a list that was cut short says so, on a row of its own.
  const cells = entries.length > printer.maxItems ? entries.slice(0, -1) : entries;
  const widths = cells.map(textWidth);
  const columns = countColumns(printer, widths, entries.length);
  if (columns <= 1) return undefined;

  const columnWidths = new Array(columns).fill(0);
  for (let i = 0; i < cells.length; i++) {
    if (widths[i] > columnWidths[i % columns]) columnWidths[i % columns] = widths[i];
  }
  const alignRight = entries.every((_, i) => typeof list[i] === 'number');

  const rows = [];
  for (let first = 0; first < cells.length; first += columns) {
    const last = Math.min(first + columns, cells.length) - 1;
    let row = '';
    for (let i = first; i <= last; i++) {
      const padding = ' '.repeat(columnWidths[i - first] - widths[i]);
      if (alignRight) row += padding + cells[i] + (i < last ? ', ' : '');
      else row += i < last ? `${cells[i]}, ${padding}` : cells[i];
    }
    rows.push(row);
  }
  return rows.concat(entries.slice(cells.length));
}

/**
 * The layout of `compact: true`, in which brackets share lines with the entries.
 * @param {Printer} printer
 * @param {Shape} shape
 * @param {string[]} entries
 */
function layOutTightly(printer, { heading, open, close }, entries) {
  const start = heading ? `${open} ${heading}` : open;
  if (!heading.includes('\n') && fitsIn(printer, entries, printer.options.breakLength)) {
    return `${start} ${entries.join(', ')} ${close}`;
  }
  const newline = `${printer.newline()}  `;
  return `${start}${start.length === 1 ? ' ' : newline}${entries.join(`,${newline}`)} ${close}`;
}

/**
 * @param {Printer} printer
 * @param {Shape} shape
 * @param {string[]} entries
 * @param {number} levelsInside how deep the last of the nested objects lay
 */
function layOut(printer, shape, entries, levelsInside) {
  const { compact, breakLength } = printer.options;
  if (compact === true) return layOutTightly(printer, shape, entries);

  const { heading, open, close } = shape;
  const start = heading ? `${heading} ${open}` : open;
  let rows;
  if (compact && shape.isList && entries.length > MOST_ENTRIES_WITHOUT_COLUMNS) {
    rows = arrangeInRows(printer, entries, shape.value);
  }
  if (compact && !rows && levelsInside < compact) {
    const taken = printer.indentation + heading.length + open.length + entries.length;
    if (fitsIn(printer, entries, breakLength - taken - KEY_ALLOWANCE)) {
      const line = `${start} ${entries.join(', ')} ${close}`;
      if (!line.includes('\n')) return line;
    }
  }
  const newline = printer.newline();
  // `+` adds to either end of a long text in place, where a join would copy it at every level.
  const lines = rows ?? entries;
  const separator = `,${newline}  `;
  let text = `${start}${newline}  ` + (lines[0] ?? '');
  for (let i = 1; i < lines.length; i++) text += separator + lines[i];
  return text + (newline + close);
}

module.exports = { layOut };
