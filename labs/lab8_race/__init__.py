"""Lab 8: find and fix a race."""

from pathlib import Path
from random import Random

from course.definition import Bug, File, Lab, Rule
from grader.kit import Run

EXPLORE = ['rondo', 'explore', '--check', '--json', '--runs=1500', '--timeout=50']


def scenario(name: str, task: int, points: int, words: str) -> Rule:
    def inputs(random: Random) -> Run:
        text = (Path(__file__).parent / 'given/scenarios.js').read_text(encoding='utf-8')
        return Run([*EXPLORE, 'scenarios.js', name, str(random.randint(10, 999_999))], 'schedules',
                   {'scenarios.js': text})
    return Rule(name, task, points, words, inputs, 1)


RULES = [
    scenario('open', 1, 15, 'Wait for the thing itself, not for a time. A longer timeout only '
             'makes the race rarer.'),
    scenario('list', 2, 15, 'Replies come in any order, so place each by its request. The requests '
             'must still be in flight together.'),
    scenario('sell', 3, 15, 'No seat is sold twice. Other code runs at every await, so a sale must '
             'have the show to itself from its get until its put has finished.'),
    scenario('crowd', 3, 10, 'Sales of one show take turns, however many wait. Each waits for the '
             'one queued last, not for the one that is running.'),
    scenario('apart', 3, 10, 'Sales of different shows do not wait for each other.'),
    scenario('outage', 3, 10, 'A sale that fails does not stop the next. Its own caller hears of '
             'the error, and nobody else does.'),
    scenario('herd', 4, 15, 'Calls of priceOf that overlap share one request. Cache the promise, '
             'not its value; but do not keep a promise that has rejected.'),
    scenario('stale', 4, 10, 'A late reply never replaces a newer price. Do not write to the cache '
             'after an await unless you know that nothing has changed.'),
]

BUGS = [
    Bug('the timeout is made longer', 'shop.js', "name = await db.get('name');",
        "db.get('name').then((value) => (name = value)); "
        'await new Promise((resolve) => setTimeout(resolve, 100));', 'open', 'only makes the race'),
    Bug('the requests are made one by one', 'shop.js',
        'return Promise.all(shows.map((show) => db.get(`seats of ${show}`)));',
        'return (async () => { const all = []; '
        'for (const show of shows) all.push(await db.get(`seats of ${show}`)); return all; })();',
        'list', 'in flight at once, we got 1'),
    Bug('the turn ends before the put has', 'shop.js', 'await db.put(`seats of ${show}`',
        'db.put(`seats of ${show}`', 'sell', 'until its put has finished'),
    Bug('one queue serves every show', 'shop.js', 'lastSales.get(show)', 'lastSales.get(0)',
        'apart', 'different shows', also=('lastSales.set(show', 'lastSales.set(0')),
    Bug('a failure stays in the queue', 'shop.js', 'sale.catch(() => {})', 'sale',
        'outage', 'the database is down'),
    Bug('a reply is cached when it comes', 'shop.js', 'cachedPrices.set(show, price);',
        'cachedPrices.set(show, price); '
        'price.then(() => cachedPrices.set(show, price), () => {});', 'stale', 'A late reply'),
]

LAB = Lab(__name__, '2-3', [File('labs/lab8_race/solution/shop.js')], RULES, BUGS)
