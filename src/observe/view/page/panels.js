// The queues, the call stack, the console, and the chain of what scheduled a callback.
'use strict';

const { byId, colour, duration, make } = require('./dom.js');
const { foldRuns, isHidden, placeOf } = require('./fold.js');
const { holdsAt, isJob, nameOf } = require('./model.js');

/** @typedef {import('./model.js').Thing} Thing */

/**
 * What the panels draw, and how they change it.
 * @typedef {object} View
 * @property {InstanceType<typeof import('./model.js').Model>} model
 * @property {number} index the step
 * @property {string} mainFile whose name goes without saying
 * @property {Thing} [selected]
 * @property {(thing: Thing) => void} select
 * @property {(index: number) => void} go
 * @property {() => void} toggleFold
 */

const MOST_CHIPS = 6;
const MOST_LINKS = 30;
const MOST_OUTPUTS = 100;

/** @type {Record<string, [title: string, colour: string, explanation: string]>} */
const QUEUES = {
  ticks: ['Ticks', 'ticks', 'These run first, after every callback.'],
  microtasks: ['Microtasks', 'microtasks', 'These run when the ticks are done.'],
  timers: ['Timers', 'timers', 'These run in the timers phase, once they are due.'],
  immediates: ['Immediates', 'check', 'These run in the check phase.'],
  waiting: ['Waiting', 'none', 'In no queue yet: waiting for a promise, for I/O or for a phase.'],
  handles: ['Watched', 'poll', 'Open sockets, pipes and processes.'],
  closing: ['Closing', 'close', 'These call back in the close phase.'],
};

/** @type {(view: View, file?: string, line?: number) => HTMLElement} */
function site(view, file, line) {
  const text = file === view.mainFile ? ` line ${line}` : ` ${file?.split('/').at(-1)}:${line}`;
  return make('span', 'site', file ? text : '');
}

/** @param {Thing} thing */
function colourOf(thing) {
  return QUEUES[thing.queue]?.[1] ?? (thing.type === 'callback' ? 'none' : 'poll');
}

/** @type {(view: View, thing: Thing, label?: string) => HTMLElement} */
function chip(view, thing, label = nameOf(thing)) {
  const { file, line } = placeOf(view.model, thing);
  const owner = view.model.isFolded && thing.package ? ` in ${thing.package}` : '';
  const button = make(
    'button',
    'chip',
    label.replace('process.', '') + owner,
    site(view, file, line),
  );
  button.title = button.textContent;
  button.classList.toggle('selected', thing === view.selected);
  button.addEventListener('click', () => view.select(thing));
  return colour(button, colourOf(thing));
}

/**
 * Stands for a run of calls or callbacks of packages, and unfolds them.
 * @type {(view: View, packages: string[], prefix?: string) => HTMLElement}
 */
function foldChip(view, packages, prefix = '') {
  const button = make('button', 'chip folded', `⋯ ${prefix}${[...new Set(packages)].join(', ')}`);
  button.title = 'Unfold the packages (F)';
  button.addEventListener('click', () => view.toggleFold());
  return button;
}

/** @type {(view: View, stay: import('./model.js').Stay) => HTMLElement} */
function queuedChip(view, { thing, from, deadline }) {
  const left = deadline - view.model.steps[view.index].event.time;
  const due = left > 0 ? `in ${duration(left)}` : 'due';
  const button = chip(view, thing, deadline === undefined ? undefined : `${thing.kind} ${due}`);
  button.classList.toggle('new', from === view.index);
  button.classList.toggle('unreferenced', !holdsAt(thing, view.index));
  return button;
}

/** @param {View} view */
function showQueues(view) {
  const hasHandles = view.model.queues.handles.length > 0;
  const names = Object.keys(QUEUES).slice(0, hasHandles ? undefined : -2);
  const rows = names.map((name) => {
    const [title, tint, explanation] = QUEUES[name];
    const all = view.model.contents(name, view.index);
    const stays = all.filter(({ thing }) => !isHidden(view.model, thing));
    const hidden = all.flatMap(({ thing }) => (isHidden(view.model, thing) ? [thing.package] : []));
    const chips = stays.slice(0, MOST_CHIPS).map((stay) => queuedChip(view, stay));
    if (stays.length > MOST_CHIPS)
      chips.push(make('span', 'empty', `+${stays.length - MOST_CHIPS}`));
    if (hidden.length > 0) chips.push(foldChip(view, hidden, `${hidden.length} in `));
    const heading = Object.assign(make('h3', '', title), { title: explanation });
    const row = make('div', 'queue', heading, make('div', 'chips', ...chips));
    return colour(Object.assign(row, { id: `queue-${name}` }), tint);
  });
  byId('queues').replaceChildren(...rows);
}

/** @param {View} view */
function showStack(view) {
  const { event, running } = view.model.steps[view.index];
  /** @type {import('./model.js').Call[]} */
  const calls = event.stack ?? [];
  const rows = foldRuns(calls, (call) => view.model.isFolded && call[3]).map(
    ({ item, packages }) => {
      if (!item) return foldChip(view, packages);
      const [name, file, line] = item;
      const isTopLevel = item === calls.at(-1) && running?.kind === 'main script';
      return make(
        'div',
        'frame',
        name || (isTopLevel ? '(top level)' : '(anonymous)'),
        site(view, file, line),
      );
    },
  );
  for (let thing = running; thing && rows.length < MOST_LINKS; thing = thing.outer) {
    rows.push(
      chip(view, thing, isJob(thing) ? `${thing.queue.slice(0, -1)}: ${thing.kind}` : undefined),
    );
  }
  byId('stack').replaceChildren(...(rows.length > 0 ? rows : [make('p', 'empty', 'empty')]));
}

/** @param {View} view */
function showChain(view) {
  const step = view.model.steps[view.index];
  /** @type {Thing[]} */
  const chain = [];
  let thing = view.selected ?? step.running ?? step.thing;
  for (let shown = 0; thing && shown < MOST_LINKS; thing = thing.cause) {
    chain.push(thing);
    if (!isHidden(view.model, thing)) shown++;
  }
  /** @param {Thing} cause */
  const packageOf = (cause) => cause !== chain[0] && isHidden(view.model, cause) && cause.package;
  const rows = foldRuns(chain, packageOf).map(({ item, packages }, position) => {
    if (!item) return foldChip(view, packages, `${packages.length} in `);
    const link = chip(view, item, `${position > 0 ? '← ' : ''}${nameOf(item)}`);
    link.title = 'Go to the step that scheduled it';
    link.addEventListener('click', () => view.go(item.madeAt));
    return link;
  });
  if (thing) rows.push(make('p', 'empty', '← and so on'));
  const hint = make('p', 'empty', 'Click a callback, a job or a line of output.');
  byId('chain').replaceChildren(...(rows.length > 0 ? rows : [hint]));
}

/** @param {View} view */
function showConsole(view) {
  const { outputs, steps } = view.model;
  const count = outputs.findLastIndex(({ step }) => step <= view.index) + 1;
  const rows = outputs
    .slice(Math.max(0, count - MOST_OUTPUTS), count)
    .map(({ step, text, isError }) => {
      const plain = text.replace(/\x1b\[[\d;]*m/g, '');
      const row = make('div', isError ? 'stderr' : '', plain);
      row.classList.toggle('new', step === view.index);
      row.addEventListener('click', () => view.select(steps[step].running));
      return colour(row, steps[step].phase);
    });
  const panel = byId('console');
  panel.replaceChildren(...rows);
  panel.scrollTop = panel.scrollHeight;
}

/** @param {View} view */
function showPanels(view) {
  showQueues(view);
  showStack(view);
  showChain(view);
  showConsole(view);
}

module.exports = { showPanels };
