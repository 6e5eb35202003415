// The shop's tests: `./lab run scenarios.js NAME [NUMBER]`. NUMBER varies the data.
//
// Each trip to the database is one job on the thread pool, so the explorer can make it early or late.
'use strict';

const fs = require('fs');

const number = Number(process.argv[3] ?? 10);
const data = new Map([
  ['name', `theatre ${number}`],
  ['seats of opera', number],
  ['seats of ballet', number + 20],
  ['seats of circus', number + 50],
  ['price of opera', number * 3],
]);
const history = [];
const say = (line) => process.stdout.write(`${line}\n`);
console.log = console.error; // so that what you print is no part of an outcome

function fail(problem) {
  for (const line of [problem, ...history.map((step) => `    ${step}`)]) say(`! ${line}`);
  process.exit(1);
}

function expect(what, got, wanted) {
  const [gotText, wantedText] = [JSON.stringify(got), JSON.stringify(wanted)];
  if (gotText !== wantedText) fail(`For ${what}, we got ${gotText}, not ${wantedText}.`);
  say(`${what}: ${gotText}`);
}

const trip = () => new Promise((resolve) => fs.stat(__dirname, resolve));
const traffic = { asked: 0, inFlight: 0, mostInFlight: 0, failsNext: '', repliesTravel: false };

async function ask(request, act) {
  const fails = traffic.failsNext !== '' && request.startsWith(traffic.failsNext);
  if (fails) traffic.failsNext = '';
  if (++traffic.asked > 20) fail('The shop has made more than 20 requests.');
  traffic.mostInFlight = Math.max(traffic.mostInFlight, ++traffic.inFlight);
  history.push(`the shop asks: ${request}`);
  await trip();
  const result = fails ? 'an error' : act();
  history.push(`the database does it: ${request}${result === undefined ? '' : `, giving ${result}`}`);
  if (traffic.repliesTravel) {
    await trip();
    history.push(`the reply arrives: ${request}`);
  }
  traffic.inFlight--;
  if (fails) throw new Error('the database is down');
  return result;
}

const db = {
  get: (key) => ask(`get ${key}`, () => data.get(key)),
  put: (key, value) => ask(`put ${key} = ${value}`, () => void data.set(key, value)),
};

// The explorer delays things by a few milliseconds only, so a long timeout would get past it.
let longestTimer = 0;
for (const home of [globalThis, require('timers'), require('timers/promises')]) {
  const { setTimeout } = home;
  home.setTimeout = (...values) => {
    longestTimer = Math.max(longestTimer, ...values.slice(0, 2).filter(Number.isFinite));
    return setTimeout(...values);
  };
}

const later = (act) => new Promise((resolve) => setTimeout(resolve, 2)).then(act);
const outcomeOf = (promise) => promise.then(() => 'resolves', () => 'rejects');

// Two customers want the last seats. The second comes a moment after the first.
async function rush(shop) {
  const sold = await Promise.all([shop.buy('opera', number), later(() => shop.buy('opera', number))]);
  expect('sales of the last seats', sold.filter(Boolean).length, 1);
  expect('seats left', data.get('seats of opera'), 0);
}

const scenarios = {
  async open(shop) {
    await shop.open();
    expect('the greeting', shop.greet(), `Welcome to theatre ${number}`);
    if (longestTimer > 2) fail(`A timer of ${longestTimer} ms hides the race from the explorer.`);
  },

  async list(shop) {
    const seats = await shop.seatsOf(['opera', 'ballet', 'circus']);
    expect('the seats', seats, [number, number + 20, number + 50]);
    expect('requests in flight at once', traffic.mostInFlight, 3);
  },

  sell: rush,

  async crowd(shop) {
    const first = shop.buy('opera', 1);
    const second = shop.buy('opera', 2);
    const third = first.then(() => shop.buy('opera', 3));
    expect('sales', await Promise.all([first, second, third]), [true, true, true]);
    expect('seats left', data.get('seats of opera'), number - 6);
  },

  async apart(shop) {
    await Promise.all([shop.buy('ballet', 1), shop.buy('circus', 1)]);
    expect('requests in flight at once, for two shows', traffic.mostInFlight, 2);
    await rush(shop);
  },

  async outage(shop) {
    traffic.failsNext = 'put';
    expect('a sale that cannot be saved', await outcomeOf(shop.buy('opera', 1)), 'rejects');
    await rush(shop);
  },

  async herd(shop) {
    traffic.failsNext = 'get';
    expect('a price that cannot be read', await outcomeOf(shop.priceOf('opera')), 'rejects');
    const prices = await Promise.all([shop.priceOf('opera'), later(() => shop.priceOf('opera'))]);
    expect('the prices', [...prices, await shop.priceOf('opera')], Array(3).fill(number * 3));
    expect('requests since the one that failed', traffic.asked - 1, 1);
  },

  async stale(shop) {
    traffic.repliesTravel = true;
    await Promise.all([shop.priceOf('opera'), shop.setPrice('opera', number * 4)]);
    expect('the price after setPrice', await shop.priceOf('opera'), number * 4);
  },
};

const scenario = scenarios[process.argv[2]];
if (!scenario) fail(`Name one of: ${Object.keys(scenarios).join(', ')}`);

const neverEnded = () => fail('The scenario never ends: it awaits a promise that nothing will settle.');
process.on('beforeExit', neverEnded);
process.on('uncaughtException', (error) => {
  const [message, where = ''] = String(error?.stack ?? error).replaceAll(`${__dirname}/`, '').split('\n');
  fail(`Nothing caught this: ${message} ${where.trim()}`);
});
scenario(require('./shop.js').createShop(db)).then(() => process.off('beforeExit', neverEnded));
