"""Lab 2: the timer heap."""

from random import Random

from course.definition import Bug, File, Lab, Rule, in_c, traced
from course.scripts import Writer, script


def timeouts_and_intervals(random: Random) -> str:
    writer = Writer(random)
    return script(
        f'const interval = setInterval(() => {writer.say("interval")[:-1]}, '
        f'{random.randint(6, 9)});',
        f'const doomed = {writer.schedule("timeout")}',
        *writer.tree(['timeout'], 6, 2),
        'setTimeout(() => clearTimeout(doomed), 2);',
        f'setTimeout(() => clearInterval(interval), {random.randint(40, 60)});')


RULES = [
    in_c('add', 1, 10, 'After each timer_heap_add, entries[0] has the earliest deadline. Every '
         'timer\'s heap_index is its place in the array, and deadlines take all 64 bits.'),
    in_c('due', 1, 5, 'A timer is due at its deadline, and not before. It is not due if it was '
         'started too recently, and an empty heap has nothing due.'),
    in_c('delay', 1, 5, 'The delay until the next timer is from 0 to INT_MAX. A deadline in the '
         'past gives 0: unsigned subtraction would wrap around.'),
    in_c('order', 2, 10, 'Removing the first timer brings the next deadline to the front. A '
         'sinking entry changes places with the earliest of all its children.'),
    in_c('ties', 2, 10, 'Timers with equal deadlines fire in the order that they were started. '
         'A heap does not keep that order by itself: the comparison must.'),
    in_c('remove', 2, 10, 'A timer can be removed from the middle. The entry that fills its hole '
         'comes from another branch, so it may have to rise as well as sink.'),
    in_c('many', 2, 5, 'Adding and removing take logarithmic time. With 60,000 timers, a search '
         'or a shift of the whole array looks like a hang.', seeds=1),
    in_c('once', 3, 10, 'A timer fires once, `delay` after loop->now, and is then no longer '
         'active. A deadline past UINT64_MAX stays at UINT64_MAX.'),
    in_c('restart', 3, 10, 'Starting an active timer replaces its deadline and its interval. '
         'Stopping a stopped timer does nothing.'),
    in_c('repeat', 3, 5, 'A repeating timer is next due `interval` after loop->now. One that is '
         'late does not fire in a burst to catch up.'),
    in_c('cancel', 4, 10, 'A callback may stop or restart any timer, its own included. So '
         'timer_fire stops or restarts the timer before it calls back.'),
    in_c('free', 4, 5, 'A callback may free its own timer. So timer_fire must not touch the timer '
         'after the callback.'),
    Rule('javascript', 4, 5, 'setTimeout and setInterval run on your timers in Node\'s order.',
         traced(timeouts_and_intervals)),
]

BUGS = [
    Bug('ties are left to the heap', 'comes_before', '', 'return a->deadline < b->deadline;\n',
        'ties', 'the order that they were started'),
    Bug('a moved entry does not tell its timer', 'raise_hole',
        'place(heap, hole, heap->entries[parent]);', 'heap->entries[hole] = heap->entries[parent];',
        'add', 'must tell its timer'),
    Bug('the filler only ever sinks', 'timer_heap_remove',
        'raise_hole(heap, timer->heap_index, &last)', 'timer->heap_index',
        'remove', 'may have to rise'),
    Bug('a timer is not due until after its deadline', 'timer_heap_due', '<= now', '< now',
        'due', 'due at its deadline'),
    Bug('an overdue deadline wraps around', 'timer_heap_delay', 'if (deadline <= now) return 0;',
        '', 'delay', 'deadline - now = -1: 2147483647'),
    Bug('a restarted timer is in the heap twice', 'timer_start_at',
        'if (timer->handle.is_active) timer_heap_remove(heap, timer);', '',
        'restart', 'in the heap once'),
    Bug('the callback runs before the timer is settled', 'timer_fire', 'if (timer->interval > 0) {',
        'timer->callback(timer); if (timer->interval == 0) { timer_stop(timer); return; } '
        'timer_start(timer, timer->callback, timer->interval, timer->interval); return; if (0) {',
        'cancel', 'before it calls back'),
]

LAB = Lab(__name__, '2-3', [
    File('src/loop/timer_heap.c', ['comes_before', 'place', 'raise_hole', 'sink_hole',
                                   'timer_heap_add', 'timer_heap_remove', 'timer_heap_due',
                                   'timer_heap_delay']),
    File('src/loop/timer.c', ['timer_start_at', 'timer_start', 'timer_stop', 'timer_fire']),
], RULES, BUGS)
