"""Lab 3: loop_run."""

from random import Random

from course.definition import Bug, File, Lab, Rule, in_c, traced
from course.scripts import Writer, script


def every_phase(random: Random) -> str:
    writer = Writer(random)
    kinds = ['timeout', 'immediate', 'stat', 'pending', 'idle', 'prepare', 'check', 'close']
    return script(*writer.mixed(*(writer.schedule(kind, *writer.tree(kinds, 1, 1))
                                  for kind in kinds)))


def unref_and_revival(random: Random) -> str:
    writer = Writer(random)
    return script(
        f'setInterval(() => {writer.say("unreferenced")[:-1]}, {random.randint(6, 9)}).unref();',
        *writer.tree(['timeout'], 3, 1),
        f"process.once('beforeExit', () => {{ {writer.schedule('timeout')} }});")


RULES = [
    in_c('ref', 1, 10, 'holding_handles counts the handles that are both active and referenced. '
         'Each is a flag, not a count: setting it twice changes nothing.'),
    in_c('alive', 1, 10, 'Four things keep the loop alive. They are a holding handle, a request in '
         'flight, a pending callback and a closing handle.'),
    in_c('timers', 2, 10, 'The timers phase fires what was due when it began. It begins an '
         'iteration and reads the clock once; a timer that is started or falls due meanwhile '
         'waits.'),
    in_c('pending', 2, 10, 'The pending phase finishes the requests that were there when it began. '
         'One that is deferred meanwhile waits, and one that is withdrawn does not run.'),
    in_c('hooks', 2, 5, 'Idle, prepare and check each enter their phase and run their own hooks.'),
    in_c('close', 2, 5, 'The close phase finishes the handles that were closing when it began. '
         'They go in the order of loop->closing, and one that is closed meanwhile waits. A '
         'callback may free its handle, so take that out of the list first.'),
    in_c('sleep', 3, 10, 'Poll may sleep until the nearest timer, or for ever if there is none. '
         'An unreferenced timer counts, and the delay is taken from a fresh reading of the clock.'),
    in_c('awake', 3, 10, 'Poll does not sleep if another phase has work. That is an idle hook, a '
         'pending callback or a closing handle; nor does it sleep if the loop is not alive.'),
    in_c('poll', 3, 5, 'Poll finishes what the wait found, and then what is pending. It stops '
         'after MOST_PENDING_ROUNDS_AFTER_POLL rounds of that.'),
    in_c('ring', 4, 10, 'The order is timers, pending, idle, prepare, poll, check, close. The loop '
         'asks whether it is alive after the timers, and its phase is "none" when it returns.'),
    in_c('end', 4, 5, 'A loop that is not alive runs no phase at all. One that is alive goes round '
         'at least once, ends when only unreferenced handles are left, and can be run again.'),
    Rule('javascript', 4, 5, 'Callbacks from JavaScript run in their phases, in Node\'s order.',
         traced(every_phase)),
    Rule('revival', 4, 5, 'An unreferenced interval fires only while something else holds the '
         'loop. A beforeExit listener may revive the loop.', traced(unref_and_revival)),
]

BUGS = [
    Bug('ref and unref are counted', 'set_flags', 'if (holds == held) return;', '',
        'ref', 'a flag, not a count'),
    Bug('a closing handle does not keep the loop alive', 'loop_alive',
        '|| loop->closing_handles > 0', '', 'alive', 'with a closing handle'),
    Bug('timers that fall due during the phase run in it', 'phase_timers',
        '&loop->timers, now,', '&loop->timers, loop->now,', 'timers', 'falls due meanwhile waits'),
    Bug('the pending phase runs until its list is empty', 'finish_pending',
        'finish_requests(&batch);', 'finish_requests(&batch); finish_requests(&loop->pending);',
        'pending', 'One phase never ends'),
    Bug('the close phase walks its list with a pointer', 'phase_close',
        'for (Link *link; (link = list_take_first(&batch));)', 'LIST_FOR_EACH (link, &batch)',
        'close', 'after that had been freed'),
    Bug('the timeout comes from a stale clock', 'poll_timeout', 'loop_update_time(loop);', '',
        'sleep', 'fresh reading of the clock'),
    Bug('poll sleeps although an idle hook is active', 'sleep_reason',
        'if (!list_is_empty(&loop->idle)) return SLEEP_NOT_WHILE_IDLE;', '', 'awake', 'idle hook'),
    Bug('check comes before poll', 'loop_run', 'phase_poll(loop); phase_check(loop);',
        'phase_check(loop); phase_poll(loop);', 'ring', 'poll, check, close'),
]

LAB = Lab(__name__, '3-4', [
    File('src/loop/handle.c', ['set_flags', 'handle_set_active', 'handle_ref', 'handle_unref']),
    File('src/loop/loop.c', ['loop_alive', 'finish_requests', 'finish_pending', 'phase_timers',
                             'phase_pending', 'phase_idle', 'phase_prepare', 'sleep_reason',
                             'poll_timeout', 'phase_poll', 'phase_check', 'phase_close',
                             'loop_run']),
], RULES, BUGS)
