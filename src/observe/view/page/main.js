// The replay: which step is shown, and the keys and buttons that change it.
'use strict';

const { byId, colour, make } = require('./dom.js');
const { markFoldedSteps, placeOf, touchesPackage } = require('./fold.js');
const { Model, isOwnCall } = require('./model.js');
const { showOutcomes } = require('./outcomes.js');
const { showPanels } = require('./panels.js');
const { showPool } = require('./pool.js');
const { Ring } = require('./ring.js');
const { sentenceFor } = require('./sentences.js');
const { SourcePanel } = require('./source.js');
const { drawTimeline } = require('./timeline.js');

/** @typedef {import('./model.js').Step} Step */
/** @typedef {import('../../why/tool').Survey} Survey */

/** @type {{title: string, isUnfolded: boolean, records: any[], survey?: Survey}} */
const { title, isUnfolded, records, survey } = JSON.parse(byId('record').textContent);
// A run that had to be killed has no record.
const models = records.map((record) => record && new Model(record.events));
const ring = new Ring();
const source = new SourcePanel(records.flatMap((record) => record?.sources ?? []));
const scrub = /** @type {HTMLInputElement} */ (byId('scrub'));

/** @type {InstanceType<typeof Model>} the run that is being replayed */
let model;
let last = 0;
let isFolded = !isUnfolded;
let stepsPerSecond = 1;
/** @type {number | undefined} */
let player;

/** @type {import('./panels.js').View} */
const view = {
  model: undefined,
  index: 0,
  mainFile: undefined,
  toggleFold() {
    model.isFolded = isFolded = !isFolded;
    show();
  },
  select(thing) {
    view.selected = thing === view.selected ? undefined : thing;
    show();
  },
  go(index) {
    view.index = Math.max(0, Math.min(last, index));
    view.selected = undefined;
    show();
  },
};

/** @param {Step} step */
function showSource({ event, thing, phase }) {
  const [, file, line] = (isFolded ? event.stack?.find(isOwnCall) : event.stack?.[0]) ?? [];
  if (file && !view.selected) source.show({ file, line }, 'lit', phase);
  else
    source.show(
      view.selected || thing ? placeOf(model, view.selected ?? thing) : {},
      'origin',
      phase,
    );
}

function show() {
  const step = model.steps[view.index];
  const { finding } = step.event;
  const badge =
    step.phase !== 'none' ? step.phase : step.iteration === 0 ? 'main script' : 'ending';
  colour(byId('badge'), step.phase).textContent = badge;
  const remark = finding ? ` ${finding[0].toUpperCase()}${finding.slice(1)}.` : '';
  byId('sentence').replaceChildren(sentenceFor(model, view.index), make('strong', '', remark));
  byId('position').textContent = `step ${view.index + 1} of ${last + 1}`;
  byId('fold').textContent = isFolded ? 'Unfold packages' : 'Fold packages';
  scrub.valueAsNumber = view.index;
  ring.show(step);
  showSource(step);
  showPanels(view);
  showPool(view);
}

/** @type {(direction: 1 | -1, isWanted?: (step: Step) => boolean) => void} */
function seek(direction, isWanted = () => true) {
  /** @param {Step} step */
  const isStop = (step) => isWanted(step) && !(isFolded && step.isFolded);
  let index = view.index + direction;
  while (index > 0 && index < last && !isStop(model.steps[index])) index += direction;
  view.go(index);
}

/** @param {Step} step */
const startsCallback = ({ event }) => event.event === 'callback-started';
/** @param {Step} step */
const startsIteration = ({ event }) => event.event === 'phase' && event.phase === 'timers';

/** @param {boolean} shouldPlay */
function play(shouldPlay) {
  clearInterval(player);
  const advance = () => (view.index < last ? seek(1) : play(false));
  player = shouldPlay ? setInterval(advance, 1000 / stepsPerSecond) : undefined;
  byId('play').textContent = shouldPlay ? 'Pause' : 'Play';
}

function togglePlay() {
  if (!player && view.index === last) view.go(0);
  play(!player);
}

/** @param {number} factor */
function changeSpeed(factor) {
  stepsPerSecond = Math.max(0.25, Math.min(64, stepsPerSecond * factor));
  play(player !== undefined);
}

/** @param {boolean} [isDark] the other theme, if not given */
function setTheme(isDark) {
  document.documentElement.classList.toggle('dark', isDark);
  redrawTimeline();
}

const isComparing = () => document.body.classList.contains('comparing');

function redrawTimeline() {
  if (!isComparing()) drawTimeline(model.steps);
}

/** @param {number} tab 0 is the comparison, and the others are the outcomes */
function pressTab(tab) {
  play(false);
  document.body.classList.toggle('comparing', tab === 0);
  [...byId('tabs').children].forEach((button, i) =>
    button.setAttribute('aria-pressed', `${i === tab}`),
  );
}

/** @type {(outcome: number, step: number) => void} */
function replay(outcome, step) {
  pressTab(outcome + 1);
  model = Object.assign(models[outcome], { isFolded });
  Object.assign(view, { model, mainFile: model.mainFile });
  last = model.steps.length - 1;
  scrub.max = `${last}`;
  const { events, leftOut } = records[outcome];
  const [kept, lost] = [events.length, leftOut].map((count) => count.toLocaleString('en'));
  byId('left-out').textContent =
    leftOut > 0 ? `· These are the first ${kept} events; ${lost} more were left out.` : '';
  redrawTimeline();
  view.go(step);
}

function compare() {
  if (!survey) return;
  pressTab(0);
  source.show({}, 'lit', 'none');
  showOutcomes(survey, models, {
    replay,
    point: (place, phase) => source.show(place, 'lit', phase),
  });
}

function addTabs() {
  const tabs = [
    make('button', '', 'Side by side'),
    ...models.map((_, i) => make('button', '', `${i + 1}`)),
  ];
  tabs.forEach((tab, i) => {
    Object.assign(tab, {
      title: i > 0 ? `Replay outcome ${i}` : 'Compare the outcomes (O)',
      disabled: i > 0 && !models[i - 1],
    });
    tab.addEventListener('click', () => (i > 0 ? replay(i - 1, 0) : compare()));
  });
  Object.assign(byId('tabs'), { hidden: false }).append(...tabs);
}

/** @type {[keys: string[], button: string, action: () => void][]} */
const CONTROLS = [
  [['ArrowRight'], 'next', () => seek(1)],
  [['ArrowLeft'], 'previous', () => seek(-1)],
  [['ArrowDown'], 'next-callback', () => seek(1, startsCallback)],
  [['ArrowUp'], 'previous-callback', () => seek(-1, startsCallback)],
  [['PageDown'], '', () => seek(1, startsIteration)],
  [['PageUp'], '', () => seek(-1, startsIteration)],
  [['Home'], '', () => view.go(0)],
  [['End'], '', () => view.go(last)],
  [[' '], 'play', togglePlay],
  [['+', '='], '', () => changeSpeed(2)],
  [['-'], '', () => changeSpeed(0.5)],
  [['f', 'F'], 'fold', () => view.toggleFold()],
  [['o', 'O'], '', compare],
  [['t', 'T'], 'theme', () => setTheme()],
];

for (const [, button, action] of CONTROLS) byId(button)?.addEventListener('click', action);
addEventListener('keydown', (event) => {
  const control = CONTROLS.find(([keys]) => keys.includes(event.key));
  if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isComparing() && control[1] !== 'theme') return;
  event.preventDefault();
  control[2]();
});
addEventListener('resize', redrawTimeline);
scrub.addEventListener('input', () => view.go(scrub.valueAsNumber));

document.title = `${title} · Rondo`;
const recorded = models.filter(Boolean);
for (const { steps } of recorded) markFoldedSteps(steps);
byId('fold').hidden = !recorded.some(({ steps }) => steps.some(touchesPackage));
if (survey) {
  addTabs();
  compare();
} else {
  replay(0, (Number(location.hash.slice(1)) || 1) - 1);
}
setTheme(matchMedia('(prefers-color-scheme: dark)').matches);
