"""Lab 1: predict and step."""

import json
from pathlib import Path
from random import Random

from course.definition import Bug, File, Inputs, Lab, Rule, traced
from course.scripts import script
from grader.kit import Run

PLACES = ['tick', 'microtask', 'timers', 'poll', 'check']


def puzzle(name: str, question: str, task: int, points: int, words: str, level: str = '') -> Rule:
    """Each student gets their own: a variation on puzzles/NAME.js, or one of the quiz's, of that
    level. See grader/puzzles.py."""
    def inputs(random: Random) -> Run:
        path = Path(__file__).parent / f'puzzles/{name}.js'
        run = traced(lambda _: '' if level else path.read_text('utf-8'), 'prediction')(random)
        run.environment = {'PUZZLE': name, 'QUESTION': question, 'LEVEL': level}
        return run
    return Rule(name, task, points, words, inputs, 1)


def arranged(call: str) -> Inputs:
    def text(random: Random) -> str:
        places = random.sample(PLACES * 2, len(PLACES) * 2)
        steps = [f"  step({json.dumps(place)}, {random.randint(100, 999)})," for place in places]
        return script(
            "const { runIn, runInOrder } = require('./arrange.js');",
            "const step = (place, number) => ({",
            "  place, callback: () => console.log(`step ${number}, which is for ${place}`) });",
            'const steps = [', *steps, '];', call)
    return traced(text, 'places')


RULES = [
    puzzle('sync', 'order', 1, 5, 'The script runs to its end first, and a promise\'s executor is '
           'part of it. Then come ticks, then microtasks, and only then the loop.'),
    puzzle('drain', 'order', 1, 10, 'All ticks, then all microtasks, again until both are empty. '
           'A tick that a microtask adds waits for the other microtasks.'),
    puzzle('between', 'order', 1, 10, 'Ticks and microtasks run after every callback. An immediate '
           'that an immediate adds waits for the next iteration.'),
    puzzle('file', 'order', 1, 5, 'A file\'s callback runs in poll, and check comes next. So from '
           'there an immediate always beats a timeout.'),
    puzzle('mixed', 'order', 1, 10, 'An await, and each link of a chain, takes its own turn in the '
           'microtask queue. `./lab run quiz puzzles/mixed.js` explains your first mistake.', '3'),
    puzzle('sleeps', 'timeouts', 2, 10, 'Poll may sleep until the nearest timer, referenced or '
           'not. It does not sleep while an immediate waits.'),
    puzzle('queue', 'microtasks', 3, 10, 'A reaction is queued when its promise has settled. Until '
           'then it waits on the promise, and is in no queue.'),
    puzzle('stack', 'phases', 4, 10, 'Code after an await runs in the phase that settled the '
           'promise. A microtask is no phase of its own.'),
    Rule('places', 5, 15, 'runIn calls back from the queue or phase that it is given.', arranged(
        'steps.forEach(({ place, callback }, i) => setTimeout(runIn, 20 * i, place, callback));')),
    Rule('in-order', 5, 15, 'runInOrder keeps the order of the steps, whatever their places. The '
         'queues have an order of their own, so a step is scheduled only when the last has run.',
         arranged('runInOrder(steps);')),
]

BUGS = [
    Bug('the executor is thought to run later', 'predictions.txt', 'c f b e a d g', 'c e a f b d g',
        'sync', 'executor is part of it'),
    Bug('a tick is thought to cut in', 'predictions.txt', 'g e f d h b c a', 'g e f d c h b a',
        'drain', 'waits for the other microtasks'),
    Bug('a timeout of 0 is thought to be first', 'predictions.txt', 'file: c a b d',
        'file: c a d b', 'file', 'an immediate always beats a timeout'),
    Bug('an unreferenced timer is thought not to wake poll', 'predictions.txt', '0 37 32', '0 69',
        'sleeps', 'referenced or not'),
    Bug('the answers are a classmate\'s', 'predictions.txt', 'ada@', 'bob@',
        'sync', 'Your prediction leaves the real run'),
    Bug('a promise is used for a tick', 'runIn', 'process.nextTick(callback)',
        'Promise.resolve().then(callback)', 'places', 'as a microtask'),
    Bug('all the steps are scheduled at once', 'runInOrder', 'if (steps.length === 0) return;',
        'return steps.forEach((step) => runIn(step.place, step.callback));',
        'in-order', 'only when the last has run'),
]

LAB = Lab(__name__, '2-3', [
    File('labs/lab1_predict/solution/predictions.txt'),
    File('labs/lab1_predict/solution/arrange.js', ['runIn', 'runInOrder']),
], RULES, BUGS)
