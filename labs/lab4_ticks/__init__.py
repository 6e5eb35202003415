"""Lab 4: ticks and microtasks."""

from collections.abc import Callable
from random import Random

from course.definition import Bug, File, Inputs, Lab, Rule, traced
from course.scripts import Writer, script

MICROTASKS = ['then', 'microtask', 'await']
JOBS = ['tick', 'tick', *MICROTASKS]
CATCH_ALL = "process.on('uncaughtException', (error) => console.log('uncaught', error.message));"
ON_UNHANDLED = "process.on('unhandledRejection', (reason) => console.log('unhandled', reason));"


def jobs_of(statements: Callable[[Writer], list[str]]) -> Inputs:
    return traced(lambda random: script(*statements(Writer(random))), 'jobs')


def throw(writer: Writer) -> str:
    return f"throw new Error('{writer.numbers.pop()}');"


def reject(writer: Writer) -> str:
    return f'Promise.reject({writer.numbers.pop()})'


def callbacks(writer: Writer) -> list[str]:
    return [writer.say('main'), *writer.tree(['timeout', 'immediate'], 4, 1)]


def ticks(writer: Writer) -> list[str]:
    return [*writer.tree(['tick'], 3, 2), writer.say('main')]


def priority(writer: Writer) -> list[str]:
    return writer.mixed(*(writer.schedule(kind) for kind in JOBS))


def batches(writer: Writer) -> list[str]:
    return [
        writer.schedule('then', writer.schedule('tick'), writer.schedule('microtask')),
        writer.schedule('tick', writer.schedule('then'), writer.schedule('tick')),
        *writer.tree(JOBS, 3, 3),
    ]


def between(writer: Writer) -> list[str]:
    return [writer.schedule(kind, *writer.tree(JOBS, 2, 1))
            for kind in writer.mixed(*['timeout', 'immediate', 'stat'] * 2)]


def flood(writer: Writer) -> list[str]:
    return [
        'let made = 0, sum = 0;',
        'function fork(number) {',
        '  for (let i = 0; i < 3 && made < 200; i++) process.nextTick(fork, ++made);',
        f'  sum = (sum * {writer.numbers.pop()} + number) % 1000003;',
        '}',
        'fork(0);',
        'setImmediate(() => console.log(made, sum));',
    ]


def many(random: Random) -> str:
    return script(
        'let calls = 0;',
        f'for (let i = 0; i < {random.randint(1500, 1600)}; i++) {{',
        '  setImmediate(() => process.nextTick(() => calls++));',
        '}',
        "setImmediate(() => console.log(calls, 'ticks have run'));")


def pipelined(random: Random) -> str:
    writer = Writer(random)
    requests = ''.join(f'GET /{writer.numbers.pop()} HTTP/1.1\\r\\nHost: a\\r\\n\\r\\n'
                       for _ in range(3))
    return script(
        'let left = 3;',
        "const server = require('http').createServer((request) => {",
        "  console.log('request', request.url);",
        '  process.nextTick(() => {',
        "    console.log('tick of', request.url);",
        '    if (--left === 0) process.exit(0);',
        '  });',
        "}).listen(0, '127.0.0.1', () => {",
        "  const client = require('net').connect(server.address().port, '127.0.0.1');",
        f"  client.write('{requests}');",
        '});')


def fatal(writer: Writer) -> list[str]:
    return [writer.schedule('immediate', writer.schedule('tick'), throw(writer)),
            writer.schedule('immediate')]


def thrown(writer: Writer) -> list[str]:
    return [CATCH_ALL,
            writer.schedule('stat', writer.schedule('tick'), throw(writer)),
            writer.schedule('stat', writer.schedule('tick')),
            writer.schedule('immediate', writer.schedule('tick'), throw(writer)),
            writer.schedule('immediate', writer.schedule('then')),
            writer.schedule('tick'), throw(writer)]


def job_throws(writer: Writer) -> list[str]:
    return [CATCH_ALL,
            writer.schedule('immediate', writer.schedule('microtask', throw(writer)),
                            writer.schedule('microtask')),
            writer.schedule('immediate', writer.schedule('tick', throw(writer)),
                            writer.schedule('tick'), writer.schedule('then')),
            writer.schedule('immediate')]


def unhandled(writer: Writer) -> list[str]:
    return [
        ON_UNHANDLED,
        f'{reject(writer)};',
        f'const caught = {reject(writer)};',
        writer.schedule('then', writer.schedule(
            'tick', "caught.catch((reason) => console.log('caught in time', reason));")),
        f"{reject(writer)}.catch((reason) => console.log('caught at once', reason));",
        writer.schedule('immediate', f'{reject(writer)};', writer.schedule('tick')),
    ]


def late(writer: Writer) -> list[str]:
    return [
        "process.on('unhandledRejection', (reason) => {",
        "  console.log('unhandled', reason);",
        f'  {writer.schedule("tick")}',
        '});',
        "process.on('rejectionHandled', () => console.log('handled late'));",
        f'const promise = {reject(writer)};',
        writer.schedule('immediate', 'promise.catch(() => {});'),
        writer.schedule(
            'immediate', "process.removeAllListeners('unhandledRejection');",
            "process.on('unhandledRejection', () => {", f'  {writer.schedule("tick")}',
            f'  {throw(writer)}', '});', CATCH_ALL, f'{reject(writer)};'),
        writer.schedule('immediate'),
    ]


RULES = [
    Rule('callbacks', 1, 10, 'call_javascript makes the call, between callback_started and '
         'callback_finished. It pops the result, and returns true.', jobs_of(callbacks)),
    Rule('ticks', 2, 10, 'Ticks run in order when the callback has returned. One that is added '
         'meanwhile runs in the same drain.', jobs_of(ticks)),
    Rule('flood', 2, 5, 'A job leaves its queue before it runs. It may add jobs, which may move '
         'the ring, so no pointer into the ring outlasts the call.', jobs_of(flood), 1),
    Rule('priority', 2, 10, 'Ticks run before microtasks.', jobs_of(priority)),
    Rule('batches', 2, 10, 'All ticks, then all microtasks, again until both are empty. A tick '
         'that a microtask adds waits for all the other microtasks, but not for the next callback.',
         jobs_of(batches)),
    Rule('between', 2, 5, 'The queues are drained after every callback, in every phase.',
         jobs_of(between)),
    Rule('tidy', 2, 5, 'A call leaves the stack as it found it. Pop what duk_pcall_method and '
         'duk_safe_call push, or the stack overflows after many callbacks.',
         traced(many, 'prints'), 1),
    Rule('nested', 3, 10, 'Only the outermost call drains the queues. Three requests that come in '
         'one read all start before the ticks of any.', traced(pipelined, 'prints')),
    Rule('fatal', 3, 5, 'An exception that nothing catches goes to door_route_exception. With no '
         'listener, that ends the process.', jobs_of(fatal)),
    Rule('thrown', 3, 5, 'A callback that throws is not followed by a drain. The door still '
         'closes, so the jobs run after the next callback that returns; and call_javascript '
         'returns false.', jobs_of(thrown)),
    Rule('job-throws', 3, 5, 'A tick that throws ends the drain, and a microtask that throws does '
         'not. Either exception goes to door_route_exception.', jobs_of(job_throws)),
    Rule('unhandled', 4, 10, 'A rejection is reported only if it has no handler when ticks and '
         'microtasks are both empty. Until then, one of them may add the handler.',
         jobs_of(unhandled)),
    Rule('late', 4, 10, 'Jobs that an unhandledRejection listener adds run in the same drain. A '
         'reported promise is marked, so that a later catch emits rejectionHandled. A report that '
         'throws ends the drain.',
         jobs_of(late)),
]

BUGS = [
    Bug('microtasks run before ticks', 'jobs_drain', 'if (!run_queue(ctx, QUEUE_TICKS)) return;',
        'run_queue(ctx, QUEUE_MICROTASKS); if (!run_queue(ctx, QUEUE_TICKS)) return;',
        'priority', 'Ticks run before microtasks'),
    Bug('a tick cuts in among the microtasks', 'run_jobs', 'callback_finished(running, false);',
        'callback_finished(running, false); if (queue != queues && queues[0].count) break;',
        'batches', 'waits for all the other microtasks'),
    Bug('a job is used after the ring has moved', 'run_jobs', 'callback_finished(running, false);',
        'callback_finished(job->id, false);', 'flood', 'after that had been freed'),
    Bug('a result is left on the stack', 'call_javascript', 'duk_pop(ctx);', '',
        'tidy', 'leaves the stack as it found it'),
    Bug('every call drains', 'door_close', '&& depth == 1', '', 'nested', 'Only the outermost'),
    Bug('the door stays open after an exception', 'call_javascript', 'door_route_exception(ctx);',
        'door_route_exception(ctx); return false;', 'thrown', 'The door still closes'),
    Bug('a rejection is reported without a second look', 'report_if_unhandled',
        'if (promise->is_handled) return;', '', 'unhandled', 'only if it has no handler'),
    Bug('the drain ends with the rejections', 'jobs_drain', '} while (has_ticks_or_microtasks());',
        '} while (false);', 'late', 'run in the same drain'),
]

LAB = Lab(__name__, '2-4', [
    File('src/engine/door.c', ['door_open', 'door_close', 'call_javascript']),
    File('src/engine/jobs.c', ['run_jobs', 'run_queue', 'has_ticks_or_microtasks', 'jobs_drain']),
    File('src/engine/library/async/promise.c', ['report_if_unhandled', 'promise_reject']),
], RULES, BUGS)
