// The outcomes of a search side by side: a column for each, with the point where it parts from the
// others. Lines with the same number stand in the same row.
'use strict';

const { byId, colour, make } = require('./dom.js');
const { isOwnCall } = require('./model.js');

/** @typedef {import('../../why/tool').Survey} Survey */
/** @typedef {import('../../why/tool').Outcome} Outcome */
/** @typedef {InstanceType<typeof import('./model.js').Model>} Model */

/**
 * @typedef {object} Column
 * @property {number} number from 0
 * @property {string[]} lines what it prints, and last how it ends
 * @property {string[]} keys the same, for comparing
 * @property {number[]} steps in which each line is begun, as far as its record tells
 * @property {Model} [model]
 * @property {number} [parting] the first line that no earlier column has; for the first, any other
 * @property {number} [sibling] the column that agrees with it until then
 *
 * @typedef {object} Actions
 * @property {(outcome: number, step: number) => void} replay
 * @property {(place: {file?: string, line?: number}, phase: string) => void} point
 */

// Long output is shown only around the partings.
const MOST_ROWS = 40;
const [ROWS_BEFORE, ROWS_AFTER] = [3, 10];
const LONGEST_LINE = 300;

/** @param {Outcome} outcome */
function endingOf({ ending, exitCode }) {
  if (ending === 'waiting') return 'waits for ever';
  return ending === 'cut' ? 'goes on, and was stopped' : `exit code ${exitCode}`;
}

/** @param {Model} [model] */
function stepsOfLines(model) {
  const steps = [];
  let isOpen = false;
  for (const { step, text, isError } of model?.outputs ?? []) {
    if (isError || text === '') continue;
    const begun = text.split('\n').length - (text.endsWith('\n') ? 1 : 0) - (isOpen ? 1 : 0);
    for (let i = 0; i < begun; i++) steps.push(step);
    isOpen = !text.endsWith('\n');
  }
  return steps;
}

/** @type {(one: Column, other: Column) => number} */
function sharedLines(one, other) {
  const first = one.keys.findIndex((key, i) => key !== other.keys[i]);
  return first < 0 ? one.keys.length - 1 : first;
}

/** @type {(survey: Survey, models: Model[]) => Column[]} */
function columnsOf({ outcomes }, models) {
  /** @type {Column[]} */
  const columns = outcomes.map((outcome, number) => {
    const text = outcome.output.replace(/\x1b\[[\d;]*m/g, '');
    const lines = [...(text === '' ? [] : text.replace(/\n$/, '').split('\n')), endingOf(outcome)];
    return {
      number,
      lines,
      keys: lines,
      model: models[number],
      steps: stepsOfLines(models[number]),
    };
  });
  // Ports and process ids differ in every run. They are no parting, if the outcomes have another.
  const masked = columns.map(({ lines }) => lines.map((line) => line.replace(/\b\d{5,}\b/g, '')));
  if (new Set(masked.map((keys) => keys.join('\n'))).size === columns.length)
    columns.forEach((column, i) => (column.keys = masked[i]));

  for (const column of columns.slice(1)) {
    const shared = columns.slice(0, column.number).map((other) => sharedLines(column, other));
    column.parting = Math.max(...shared);
    column.sibling = shared.indexOf(column.parting);
    columns[0].parting = Math.min(columns[0].parting ?? Infinity, shared[0]);
  }
  return columns;
}

/** @type {(column: Column, row: number, actions: Actions) => HTMLElement | string} */
function printed({ number, lines, steps, model, parting = 0 }, row, { replay, point }) {
  if (row >= lines.length) return '';
  const isEnd = row === lines.length - 1;
  const index = isEnd ? model?.steps.length - 1 : steps[row];
  const { running, phase = 'none', event } = model?.steps[index] ?? {};
  const [, file, line] = event?.stack?.find(isOwnCall) ?? [];
  const origin = [phase !== 'none' && phase, running?.kind.replace('process.', '')];
  const text =
    lines[row].length > LONGEST_LINE ? `${lines[row].slice(0, LONGEST_LINE)}…` : lines[row];
  const button = isEnd
    ? make('button', 'printed', make('span', 'site', text))
    : make(
        'button',
        'printed',
        make('code', '', text || ' '),
        make('span', 'site', origin.filter(Boolean).join(' · ')),
      );
  button.classList.toggle('shared', row < parting);
  if (event) {
    button.title = `Replay this outcome from ${line ? `line ${line}` : 'here'}`;
    button.addEventListener('click', () => replay(number, index));
    for (const type of ['mouseenter', 'focus'])
      button.addEventListener(type, () => point({ file, line }, phase));
  }
  return colour(button, isEnd ? 'line' : phase);
}

/** @type {(cells: (HTMLElement | string)[][], className?: string, tag?: string) => HTMLElement} */
const tableRow = (cells, className = '', tag = 'td') =>
  make('tr', '', ...cells.map((children) => make(tag, className, ...children)));

/** @type {(column: Column) => string} */
const partingOf = ({ sibling }) =>
  sibling === undefined ? 'Here they part' : `Parts from ${sibling + 1} here`;

/** @type {(columns: Column[], actions: Actions) => HTMLElement[]} */
function rowsOfLines(columns, actions) {
  const count = Math.max(...columns.map(({ lines }) => lines.length));
  /** @param {number} row */
  const isShown = (row) =>
    count <= MOST_ROWS ||
    columns.some(
      ({ parting = 0, lines }) =>
        row === lines.length - 1 || (row >= parting - ROWS_BEFORE && row < parting + ROWS_AFTER),
    );
  const rows = [];
  for (let row = 0, skipped = 0; row < count; row++) {
    if (!isShown(row)) {
      skipped++;
      continue;
    }
    if (skipped > 0)
      rows.push(
        tableRow(
          columns.map(({ lines }) => [
            row - skipped < lines.length ? `⋯ to line ${Math.min(row, lines.length - 1)}` : '',
          ]),
          'empty',
        ),
      );
    skipped = 0;
    if (columns.some(({ parting }) => parting === row))
      rows.push(
        tableRow(
          columns.map((it) => (it.parting === row ? [partingOf(it)] : [])),
          'parting',
        ),
      );
    const cells = columns.map((column) => {
      const cell = printed(column, row, actions);
      if (column.parting === row && typeof cell !== 'string') cell.classList.add('differs');
      return [cell];
    });
    rows.push(tableRow(cells));
  }
  return rows;
}

/** @param {string} text */
const linesOf = (text) => text.split('\n').filter(Boolean);

/** @type {(survey: Survey, columns: Column[]) => string} */
function headline({ outcomeCount, isProof }, [{ parting }]) {
  if (outcomeCount === 1)
    return isProof
      ? 'One outcome: within the model, this order is guaranteed.'
      : 'One outcome was found, but there may be others.';
  const count = `${isProof ? '' : 'At least '}${outcomeCount} outcomes.`;
  const where =
    parting === 0
      ? 'They part at once'
      : `They agree on ${parting} ${parting === 1 ? 'line' : 'lines'}, and then part`;
  return `${count} ${where}. Click a line to replay its run from there.`;
}

/** @type {(survey: Survey, models: Model[], actions: Actions) => void} */
function showOutcomes(survey, models, actions) {
  const { outcomes, outcomeCount } = survey;
  const columns = columnsOf(survey, models);
  const choices = outcomes.map(({ choices: words, replay }) => [
    ...linesOf(words).map((choice) => make('p', '', choice)),
    make('code', '', replay),
  ]);
  const table = make(
    'table',
    '',
    tableRow(
      columns.map(({ number }) => [`Outcome ${number + 1}`]),
      '',
      'th',
    ),
    ...rowsOfLines(columns, actions),
    tableRow(choices, 'choices'),
  );
  table.style.setProperty('--columns', `${columns.length}`);
  byId('outcomes').replaceChildren(table);
  colour(byId('badge'), 'none').textContent = 'outcomes';
  byId('sentence').textContent = headline(survey, columns);
  byId('verdict').textContent = [
    ...(outcomeCount > outcomes.length ? [`These are the first ${outcomes.length} of them.`] : []),
    ...linesOf(survey.gaps).map((gap) => `The search is incomplete: ${gap}.`),
    ...linesOf(survey.outside).map((part) => `Outside the model: ${part}.`),
    ...linesOf(survey.notes),
    survey.model,
  ].join(' ');
}

module.exports = { showOutcomes };
