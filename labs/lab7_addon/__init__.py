"""Lab 7: an addon behind an HTTP route."""

from pathlib import Path
from random import Random

from course.definition import Bug, File, Lab, Rule
from grader.kit import Run


def check(name: str, task: int, points: int, words: str) -> Rule:
    def inputs(random: Random) -> Run:
        text = (Path(__file__).parent / 'checks.js').read_text(encoding='utf-8')
        values = [f'k{random.getrandbits(40):x}', str(random.randint(100, 999))]
        return Run(['rondo', 'script.js', name, *values], 'lines', {'script.js': text},
                   {'UV_THREADPOOL_SIZE': '1' if name == 'lifetime' else '4'})
    return Rule(name, task, points, words, inputs, 1)


RULES = [
    check('result', 1, 20, 'noise calls back later, once, with null and a Buffer. A napi_value '
          'lasts only until the C function returns, so the callback needs a napi_ref.'),
    check('worker', 1, 10, 'noise_fill runs in `execute`, on a worker. A callback that comes later '
          'does not help if the work itself holds the loop.'),
    check('lifetime', 2, 15, 'Each call has its own copy of all that the worker reads. The script '
          'may change or drop a Buffer as soon as noise has returned.'),
    check('errors', 2, 15, 'Bad arguments throw at once, and a failure of the work goes to the '
          'callback. After napi_throw_… the C function goes on, unless it returns.'),
    check('route', 3, 10, 'The response is exactly `size` bytes of the noise, in order.'),
    check('failure', 3, 5, 'If the addon fails, the status is 500, and the server lives on.'),
    check('pressure', 4, 15, 'When write returns false, make no more until "drain". Otherwise a '
          'slow client has the whole response waiting in the server\'s memory.'),
    check('abort', 4, 10, 'When the response emits "close", the client has gone: ask for no more.'),
]

BUGS = [
    Bug('the work is done before it is queued', 'noise', 'napi_queue_async_work(env, call->work);',
        'for (int i = 0; i < 3; i++) execute(env, call); napi_queue_async_work(env, call->work);',
        'worker', "on the loop's thread"),
    Bug('the call is freed before its callback', 'complete', 'if (call->has_succeeded) {',
        'free(call->bytes); if (call->has_succeeded) {', 'result', 'after that had been freed'),
    Bug('the key is not copied', 'noise', 'if (key_size > 0) memcpy(call->key, key, key_size);',
        'call->key = key;', 'lifetime', 'its own copy', also=('free(call->key);', '')),
    Bug('the function goes on after it has thrown', 'noise',
        '"that is too many bytes"); return NULL;', '"that is too many bytes"); count = 1;',
        'errors', 'unless it returns'),
    Bug('the last block is a whole one', 'sendNoise', 'Math.min(BLOCK, size - sent)',
        '(size - sent < BLOCK ? ((size = sent + BLOCK), BLOCK) : BLOCK)',
        'route', 'exactly `size`'),
    Bug('what write returns is ignored', 'sendNoise', 'if (response.write(bytes))',
        'if (response.write(bytes) || true)', 'pressure', 'The client has read nothing'),
    Bug('a client that has gone is still served', 'sendNoise', 'if (isClosed) return;', '',
        'abort', 'The client has gone'),
]

LAB = Lab(__name__, '3-4', [
    File('labs/lab7_addon/solution/addon.c', ['execute', 'complete', 'noise']),
    File('labs/lab7_addon/solution/server.js', ['sendNoise']),
], RULES, BUGS)
