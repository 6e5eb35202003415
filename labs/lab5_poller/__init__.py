"""Lab 5: a poller and an echo server."""

from random import Random

from course.definition import Bug, File, Lab, Rule, in_c, traced


def tcp_echo(random: Random) -> str:
    return f'''\
const net = require('net');
const sent = Buffer.alloc({random.randint(4_000_000, 5_000_000)}, '{random.getrandbits(64):x}');
const server = net.createServer((socket) => socket.pipe(socket));
server.listen(0, '127.0.0.1', () => {{
  const client = net.connect(server.address().port, '127.0.0.1');
  const chunks = [];
  client.on('data', (chunk) => chunks.push(chunk));
  client.on('close', () => {{
    const got = Buffer.concat(chunks);
    console.log(got.length, 'bytes came back,', got.equals(sent) ? 'unchanged' : 'changed');
    server.close();
  }});
  client.end(sent);
}});
'''


RULES = [
    in_c('watch', 1, 10, 'A wait reports each channel that is ready in a way that is watched. It '
         'does so every time (level-triggered), and poller_watch returns 0 or -errno.'),
    in_c('hangup', 1, 5, 'A hang-up or an error counts as READABLE | WRITABLE. epoll reports those '
         'whatever the mask, so a channel with no interest must leave the set.', 1),
    in_c('wait', 1, 5, 'A wait lasts until its timeout. The wake-up and a signal each end it '
         'early, and neither is an event or an error.', 1),
    in_c('receive', 2, 5, 'A receive gives a count, ERROR_END_OF_FILE or -errno. Nothing to read '
         'yet is -EAGAIN, and a read of 0 bytes is the end, unless it is a datagram.'),
    in_c('send', 2, 10, 'A partial write is not the end of a send. Move past what was taken and '
         'return -EAGAIN; return 0 only when no slice is left.'),
    in_c('operations', 3, 10, 'The poller watches for what operations wait for. Each event serves '
         'the readers, the writers, or both.'),
    in_c('spin', 3, 10, 'Watch a direction only while an operation waits for it. An idle socket is '
         'always writable, so watching it for that makes every wait end at once.'),
    in_c('detach', 3, 5, 'A closing channel leaves the poller, and `changed`, at once. Closing the '
         'descriptor is not enough: epoll watches it for as long as any copy is open.', 1),
    Rule('javascript', 3, 5, 'The net module echoes megabytes over TCP on your poller.',
         traced(tcp_echo, 'prints', 'real'), 1),
    in_c('echo', 4, 10, 'Each client gets back what it sent.'),
    in_c('slow', 4, 10, 'A send that has to wait needs its own copy of the bytes. All receives '
         'share one buffer, and a send changes its slices as it goes.', 1),
    in_c('pressure', 4, 5, 'Do not read from a client that does not read. Submit the next receive '
         'only when the send has finished.', 1),
    in_c('goodbye', 4, 5, 'At the end of the input, or an error, the server closes and frees. It '
         'first sends what it owes to a client that has only shut down its sending half.', 1),
    in_c('closing', 4, 5, 'Operations still finish after handle_close. Their callbacks must not '
         'close again or submit more, and only the close callback may free the client.', 1),
]

BUGS = [
    Bug('the poller is edge-triggered', 'poller_watch', '.events =', '.events = EPOLLET |',
        'watch', 'level-triggered'),
    Bug('a hang-up is not reported', 'readiness_of',
        'if (events & (EPOLLERR | EPOLLHUP)) return READABLE | WRITABLE;', '',
        'hangup', 'A hang-up or an error counts'),
    Bug('every channel is taken for a socket', 'attempt_receive',
        'operation->channel->backend.is_socket', 'true', 'receive', 'from a pipe'),
    Bug('recvfrom is given no room for the sender', 'attempt_receive',
        'from->size = sizeof from->storage;', '', 'receive', 'The sender is not in'),
    Bug('a partial write is taken for the whole', 'attempt_send',
        'operation->slice_count == 0 ? 0 : -EAGAIN', '0', 'send', 'partial write'),
    Bug('a reader is watched for writing too', 'apply_changes', '(writer ? WRITABLE : 0)',
        '(reader || writer ? WRITABLE : 0)', 'spin', 'The loop spins'),
    Bug('closing the descriptor is left to do the detaching', 'backend_detach',
        'set_interest(backend, channel, 0);', '', 'detach', 'after that had been freed'),
    Bug('the echo is sent from the shared buffer', 'on_received', 'slice_of(client->bytes,',
        'slice_of(operation->received,', 'slow', 'overwritten while they waited'),
    Bug('a cancelled operation closes the channel again', 'echo_hang_up',
        'if (!client->channel.handle.is_closing)', '', 'closing', '!handle->is_closing'),
]

LAB = Lab(__name__, '3-4', [
    File('src/loop/backend/epoll.c', ['poller_watch', 'readiness_of', 'poller_wait']),
    File('src/loop/backend/attempt.c', ['attempt_receive', 'attempt_send']),
    File('src/loop/backend/readiness.c', ['apply_changes', 'backend_detach', 'backend_wait']),
    File('labs/lab5_poller/solution/echo.c', ['on_closed', 'echo_hang_up', 'on_received',
                                              'on_sent']),
], RULES, BUGS, wrapped=['poller_wait'], withheld=['src/loop/backend/kqueue.c'])
