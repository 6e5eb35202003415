"""Lab 6: the thread pool."""

from random import Random

from course.definition import Bug, File, Lab, Rule, in_c, traced

# See steps.h.
ATOMICS = ['8_load', '8_store', '8_exchange', '64_load', '64_store', '64_exchange',
           '64_compare_exchange_weak', '64_compare_exchange_strong']


def files_at_once(random: Random) -> str:
    words = [f'{random.getrandbits(32):x}' for _ in range(12)]
    return f'''\
const fs = require('fs/promises');
async function roundTrip(word) {{
  await fs.writeFile(`${{word}}.txt`, word.toUpperCase());
  return fs.readFile(`${{word}}.txt`, 'utf8');
}}
Promise.all({words}.map(roundTrip))
  .then((texts) => texts.forEach((text) => console.log(text)));
'''


RULES = [
    in_c('post', 1, 10, 'A wait finds each posted request once, the oldest first. `posted` is a '
         'stack, so it has them the other way round.'),
    in_c('contend', 1, 10, 'No request is lost when two threads use `posted` at once. A load and '
         'then a store are two steps: use a compare-and-exchange to push, an exchange to take.', 1),
    in_c('wake', 2, 15, 'No wake-up is lost. Each side writes its own variable before it reads the '
         'other\'s, so at least one of them sees what the other has done.', 1),
    in_c('thrift', 2, 5, 'A post wakes the loop only if it may be asleep. The loop clears '
         'may_be_asleep when it has woken.', 1),
    in_c('crowd', 2, 5, 'Four threads post at once, with no data race. After the push, the request '
         'is the loop\'s, and the poster may not touch it.', 1),
    in_c('jobs', 3, 10, 'Jobs start in order, `work` runs on a worker, and `done` runs in poll. '
         'Every use of the queue holds the mutex, and a finished job no longer holds the loop.'),
    in_c('idle', 3, 5, 'An idle worker sleeps in condition_wait, and a new job wakes it. '
         'call_worker needs `sleeping` and `is_waking` to be right.', 1),
    in_c('parallel', 3, 10, 'Jobs run side by side. A worker does not hold the mutex while it '
         'works, and it calls the next worker when it has taken its job.', 1),
    in_c('storm', 3, 5, '`done` may submit its job again, or free it. So a worker may not touch a '
         'job after run_job, nor finish_job after `done`.', 1),
    in_c('slow', 3, 5, 'Slow jobs take at most half of the workers. slow_jobs_running goes up when '
         'one is taken, and down when it has run.', 1),
    in_c('stop', 3, 5, 'A worker ends when is_stopping is set and no job is left. It lets go of '
         'the mutex first.', 1),
    Rule('javascript', 3, 5, 'The fs module reads and writes files on your pool.',
         traced(files_at_once, 'prints', 'real'), 1),
    in_c('cancel', 4, 10, 'A job is either cancelled or run, and its `done` is called once in both '
         'cases. is_waiting decides, and is read and cleared under the mutex.', 1),
]

BUGS = [
    Bug('the stack is emptied by a load and a store', 'take_posted',
        'for (Link *link = atomic_exchange(&loop->posted, NULL),',
        'Link *all = atomic_load(&loop->posted); atomic_store(&loop->posted, NULL); '
        'for (Link *link = all,', 'contend', 'A request was lost'),
    Bug('the loop looks at the stack before it sets its flag', 'wait_once',
        'atomic_store(&loop->may_be_asleep, true); '
        'backend_wait(loop->backend, atomic_load(&loop->posted) ? 0 : timeout,',
        'if (atomic_load(&loop->posted)) timeout = 0; atomic_store(&loop->may_be_asleep, true); '
        'backend_wait(loop->backend, timeout,', 'wake', 'the loop   falls asleep'),
    Bug('the poster looks at the flag before it pushes', 'loop_post',
        'Link *newest = atomic_load(&loop->posted);',
        'bool asleep = atomic_load(&loop->may_be_asleep);'
        'Link *newest = atomic_load(&loop->posted);'
        'do { request->link.next = newest; } '
        'while (!atomic_compare_exchange_weak(&loop->posted, &newest, &request->link));'
        'if (asleep) backend_wake(loop->backend); return;', 'wake', 'A lost wake-up'),
    Bug('a worker holds the mutex while it works', 'run_worker',
        'unlock_and_call_worker(pool); run_job(job, worker->number);',
        'run_job(job, worker->number); unlock_and_call_worker(pool);',
        'parallel', 'does not hold the mutex while it works'),
    Bug('a worker reads its job after posting it', 'run_worker', '-= is_slow;', '-= job->is_slow;',
        'parallel|storm|jobs|idle', 'run_worker'),
    Bug('a taken job can still be cancelled', 'pool_cancel', 'if (!was_waiting) return -EBUSY;',
        'if (job->was_cancelled) return -EBUSY;', 'cancel', 'is running cannot be cancelled'),
]

LAB = Lab(__name__, '3-4', [
    File('src/loop/wait.c', ['loop_post', 'take_posted', 'wait_once']),
    File('src/loop/pool.c', ['take_job', 'run_worker', 'finish_job', 'pool_cancel']),
], RULES, BUGS, checks_sanitizer='thread',
    wrapped=['backend_wait', 'backend_wake', *(f'__tsan_atomic{name}' for name in ATOMICS)])
