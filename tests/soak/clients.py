"""Many HTTP clients on one thread: quick ones, slow ones, and ones that vanish.

A client is a generator, which yields a socket to wait until that can be read, or None to pause.
"""

import random
import select
import socket
import struct
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator

Client = Iterator[socket.socket | None]

PAUSE_SECONDS = 0.02
MOST_SILENT_SECONDS = 300
PIPELINED = 16
LARGE_BODY = b'x' * 256 * 1024
KEPT = b'Connection: keep-alive\r\nKeep-Alive: timeout=3600\r\n'
LARGE_RESPONSE = b'HTTP/1.1 200 OK\r\nContent-Length: %d\r\n%b\r\n%b' % (
    len(LARGE_BODY), KEPT, LARGE_BODY)


class Failure(Exception):
    pass


def get(kind: bytes, text: bytes) -> bytes:
    return b'GET /%b/%b HTTP/1.1\r\nHost: soak\r\n\r\n' % (kind, text)


def post(text: bytes) -> bytes:
    return b'POST /body HTTP/1.1\r\nHost: soak\r\nContent-Length: %d\r\n\r\n%b' % (len(text), text)


def response(text: bytes) -> bytes:
    return b'HTTP/1.1 200 OK\r\n%bContent-Length: %d\r\n\r\n%b' % (KEPT, len(text), text)


def expect(peer: socket.socket, wanted: bytes, slowly: bool = False) -> Client:
    """Every byte of every response is compared."""
    at = 0
    while at < len(wanted):
        yield peer
        piece = peer.recv(16384 if slowly else 262144)
        if not piece or not wanted.startswith(piece, at):
            raise Failure(f'expected {wanted[at:at + 200]!r}, but received {piece[:200]!r}')
        at += len(piece)
        if slowly:
            yield None


class Crowd:
    def __init__(self, port: int) -> None:
        self.port = port
        self.random = random.Random(1)
        self.requests = 0  # answered in full
        self.counts: Counter[str] = Counter()

    def connect(self) -> socket.socket:
        peer = socket.socket()
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 32768)  # so that writes back up
        peer.settimeout(MOST_SILENT_SECONDS)
        peer.connect(('127.0.0.1', self.port))
        peer.setblocking(False)
        self.counts['connections'] += 1
        return peer

    def exchange(self, peer: socket.socket) -> Client:
        text = b'%x' % self.random.getrandbits(48)
        roll = self.random.random()
        count = 1
        if roll < 0.002:
            self.counts['slow writers'] += 1
            request = post(text)
            for at in range(0, len(request), 7):
                peer.sendall(request[at:at + 7])
                yield None
            yield from expect(peer, response(text))
        elif roll < 0.004:
            self.counts['slow readers'] += 1
            peer.sendall(get(b'large', text))
            yield from expect(peer, LARGE_RESPONSE, slowly=True)
        elif roll < 0.05:
            peer.sendall(post(text))
            yield from expect(peer, response(text))
        else:
            count = PIPELINED if roll > 0.8 else 1
            texts = [b'%b-%d' % (text, number) for number in range(count)]
            kinds = self.random.choices([b'now', b'immediate', b'timer', b'pool'],
                                        cum_weights=[94, 96, 98, 100], k=count)
            peer.sendall(b''.join(map(get, kinds, texts)))
            yield from expect(peer, b''.join(map(response, texts)))
        self.requests += count

    def abort(self, peer: socket.socket) -> Client:
        """Leaves in the middle of a head, a body, a handler or a response."""
        self.counts['aborted'] += 1
        peer.sendall(self.random.choice([
            get(b'now', b'a')[:20], post(b'abcdef')[:-3], get(b'timer', b'a') * 3,
            get(b'pool', b'a'), get(b'large', b'a') * 4, b'not HTTP\r\n\r\n']))
        if self.random.random() < 0.5:
            yield None
        if self.random.random() < 0.5:  # with a reset
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack('ii', 1, 0))

    def client(self, until: int) -> Client:
        while self.requests < until:
            with self.connect() as peer:
                yield None  # until the others have connected too
                while self.requests < until and self.random.random() > 0.01:
                    yield from self.exchange(peer)
                if self.requests < until:
                    yield from self.abort(peer)

    def run(self, connections: int, requests: int, when_all_are_open: Callable[[], None]) -> None:
        """Keeps that many connections open until that many more requests have been answered."""
        until = self.requests + requests
        waiting: dict[int, Client] = {}
        paused: deque[tuple[float, Client]] = deque()

        def advance(client: Client) -> None:
            try:
                peer = next(client)
            except StopIteration:
                return
            if peer is None:
                paused.append((time.monotonic() + PAUSE_SECONDS, client))
                return
            waiting[peer.fileno()] = client
            try:
                poller.modify(peer, select.EPOLLIN | select.EPOLLONESHOT)
            except FileNotFoundError:
                poller.register(peer, select.EPOLLIN | select.EPOLLONESHOT)

        with select.epoll() as poller:
            for _ in range(connections):
                advance(self.client(until))
            when_all_are_open()
            while waiting or paused:
                ready = poller.poll(PAUSE_SECONDS if paused else MOST_SILENT_SECONDS)
                if not ready and not paused:
                    raise Failure(f'{len(waiting)} clients were never answered')
                for descriptor, _ in ready:
                    advance(waiting.pop(descriptor))
                while paused and paused[0][0] <= time.monotonic():
                    advance(paused.popleft()[1])
