#!/usr/bin/env python3
"""What a script cannot arrange for itself: a terminal on stdin, few descriptors, a stalled peer.

The argument is the program to test. `node` passes too.
"""

import fcntl
import os
import pty
import resource
import socket
import struct
import subprocess
import sys
import tempfile
import termios
import unittest
from typing import Any

PROGRAM = sys.argv.pop(1)
PATIENCE_SECONDS = 30


class ProcessTest(unittest.TestCase):
    def start(self, source: str, **options: Any) -> "subprocess.Popen[bytes]":
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE} | options
        child = self.enterContext(subprocess.Popen([PROGRAM, "-e", source], **options))
        self.addCleanup(child.kill)
        return child

    def open_terminal(self) -> tuple[int, int]:
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        fcntl.ioctl(ends[0], termios.TIOCSWINSZ, struct.pack("4H", 30, 99, 0, 0))
        return ends

    def expect(self, keyboard: int, text: bytes) -> None:
        line = b""
        while not line.endswith(b"\n"):
            line += os.read(keyboard, 1)
        self.assertEqual(line.strip(), text)

    def test_stdin_is_copied_whole_from_a_pipe_and_from_a_file(self) -> None:
        data = bytes(range(251)) * 8000
        copy = "process.stdin.pipe(process.stdout)"
        self.assertEqual(self.start(copy).communicate(data, PATIENCE_SECONDS)[0], data)
        with tempfile.TemporaryFile() as file:
            file.write(data)
            file.seek(0)
            self.assertEqual(self.start(copy, stdin=file).communicate()[0], data)

    def test_paused_stdin_lets_the_process_end_and_still_blocks_for_others(self) -> None:
        read_end, write_end = os.pipe()
        source = "process.stdin.once('data', () => setImmediate(() => process.stdin.pause()))"
        child = self.start(source, stdin=read_end)
        os.write(write_end, b"x")
        self.assertEqual(child.wait(PATIENCE_SECONDS), 0)
        self.assertTrue(os.get_blocking(read_end))
        os.close(read_end)
        os.close(write_end)

    def test_closed_stdout_is_an_error_event(self) -> None:
        child = self.start("""process.stdout.on('error', (error) => process.exit(-error.errno));
                              process.stdin.on('data', () => process.stdout.write('x'))""")
        assert child.stdout and child.stdin
        child.stdout.close()
        child.stdin.write(b"go")
        child.stdin.flush()
        self.assertEqual(child.wait(PATIENCE_SECONDS), 32)

    def test_raw_terminal_gives_each_key_and_is_put_back(self) -> None:
        keyboard, terminal = self.open_terminal()
        before = termios.tcgetattr(terminal)
        child = self.start("""
            const { stdin, stdout } = process;
            stdin.setRawMode(true).on('data', ([key]) => {
              console.log(`key ${key}`);
              if (key === 3) stdin.pause();
            });
            console.log([stdin.isTTY, stdin.isRaw, stdout.isTTY, stdout.getWindowSize()].join());
        """, stdin=terminal, stdout=terminal)
        self.expect(keyboard, b"true,true,true,99,30")
        for key in (97, 13, 3):
            os.write(keyboard, bytes([key]))
            self.expect(keyboard, b"key %d" % key)
        self.assertEqual(child.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(termios.tcgetattr(terminal), before)
        self.assertTrue(os.get_blocking(terminal))

    def test_terminal_gives_lines_until_control_d(self) -> None:
        keyboard, terminal = self.open_terminal()
        child = self.start("""(async () => {
            for await (const line of process.stdin) process.stdout.write(line);
            console.log('end');
        })()""", stdin=terminal)
        os.write(keyboard, "one\n世界\n\x04".encode())
        self.assertEqual(child.communicate(timeout=PATIENCE_SECONDS)[0].decode(), "one\n世界\nend\n")

    def test_server_out_of_descriptors_hangs_up_and_recovers(self) -> None:
        child = self.start("""
            const server = require('net').createServer((socket) => {
              socket.on('close', () => console.log('closed')).write('hi');
            }).listen(0, '127.0.0.1', () => console.log(String(server.address().port)));
        """, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40)))
        assert child.stdout
        address = ("127.0.0.1", int(child.stdout.readline()))
        clients = [self.enterContext(socket.create_connection(address, PATIENCE_SECONDS))
                   for _ in range(50)]
        greetings = [client.recv(2) for client in clients]
        self.assertEqual((greetings[0], greetings[-1]), (b"hi", b""))
        clients[0].close()
        self.assertEqual(child.stdout.readline(), b"closed\n")
        with socket.create_connection(address, PATIENCE_SECONDS) as client:
            self.assertEqual(client.recv(2), b"hi")

    def test_inherited_descriptors_become_a_server_a_socket_and_a_udp_socket(self) -> None:
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        near, far = (self.enterContext(end) for end in socket.socketpair())
        udp = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        udp.sendto(b"datagram", udp.getsockname())
        descriptors = (listener.fileno(), far.fileno(), udp.fileno())
        child = self.start("""
            const net = require('net');
            const server = net.createServer((client) => client.end('served') && server.close());
            server.listen({ fd: %d });
            new net.Socket({ fd: %d, readable: false }).end('written');
            const udp = require('dgram').createSocket('udp4').bind({ fd: %d });
            udp.on('message', (message) => udp.close(() => console.log(String(message))));
        """ % descriptors, pass_fds=descriptors)
        with socket.create_connection(listener.getsockname(), PATIENCE_SECONDS) as client:
            self.assertEqual(client.recv(9), b"served")
        self.assertEqual(near.recv(9), b"written")
        self.assertEqual(child.communicate(timeout=PATIENCE_SECONDS)[0], b"datagram\n")

    @unittest.skipIf(sys.platform == "darwin", "the loopback interface of macOS has only 127.0.0.1")
    def test_stalled_address_is_given_up_for_the_next(self) -> None:
        # A listener whose backlog is full neither accepts nor refuses.
        stalled = self.enterContext(socket.create_server(("127.0.0.2", 0), backlog=0))
        self.enterContext(socket.create_connection(stalled.getsockname()))
        port = stalled.getsockname()[1]
        self.enterContext(socket.create_server(("127.0.0.1", port)))
        child = self.start("""
            const addresses = ['127.0.0.2', '127.0.0.1'].map((address) => ({ address, family: 4 }));
            const socket = require('net').connect({
              host: 'name.test',
              port: %d,
              lookup: (host, options, callback) => process.nextTick(callback, null, addresses),
              autoSelectFamilyAttemptTimeout: 10,
            });
            socket.on('connectionAttemptTimeout', (address) => console.log(address));
            socket.on('connect', () => console.log(socket.remoteAddress));
            socket.on('ready', socket.destroy);
        """ % port)
        self.assertEqual(child.communicate(timeout=PATIENCE_SECONDS)[0], b"127.0.0.2\n127.0.0.1\n")


if __name__ == "__main__":
    unittest.main()
