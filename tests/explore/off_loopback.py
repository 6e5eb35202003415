"""Tries the guard on an address that is not loopback. test_explore.py runs this in new network and
mount namespaces, where the address is ours and no other can be reached. Prints what is wrong."""

import fcntl
import select
import socket
import struct
import subprocess
import sys

HOST, PORT = "10.0.0.1", 5300
SIOCSIFFLAGS, SIOCSIFADDR, IFF_UP = 0x8914, 0x8916, 1
SCRIPTS = [
    f"require('net').connect({PORT}, '{HOST}').end()",
    f"require('net').connect({PORT}, '::ffff:{HOST}').end()",
    f"fetch('http://{HOST}:{PORT}/')",
    f"const s = require('dgram').createSocket('udp4'); s.send('x', {PORT}, '{HOST}')",
    f"const s = require('dgram').createSocket('udp4'); s.connect({PORT}, '{HOST}')",
    f"const d = require('dns'); d.setServers(['{HOST}:{PORT}']); d.resolve('a.test', () => {{}})",
    "require('dns').lookup('a.test', () => {})",
]


def make_network() -> None:
    # A name-service daemon, which listens under /run, would look names up outside the namespace.
    subprocess.run(["mount", "-t", "tmpfs", "none", "/run"], check=True)
    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
        fcntl.ioctl(control, SIOCSIFADDR,
                    struct.pack("16sH2x4s16x", b"lo:1", socket.AF_INET, socket.inet_aton(HOST)))


def main(rondo: str) -> None:
    if [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))]:
        sys.exit("this must run in a network namespace of its own")
    make_network()
    stream = socket.create_server((HOST, PORT))
    datagrams = socket.socket(type=socket.SOCK_DGRAM)
    datagrams.bind((HOST, PORT))

    def explore(*words: str) -> tuple[int, bool]:
        result = subprocess.run([rondo, "explore", *words], capture_output=True, check=False)
        return result.returncode, bool(select.select([stream, datagrams], [], [], 0)[0])

    for script in SCRIPTS:
        if explore("-e", script) != (2, False):
            print("not stopped in time:", script)
    if explore("--allow-network", "-e", SCRIPTS[0] + ".unref()") != (0, True):
        print("--allow-network did not let it through")


if __name__ == "__main__":
    main(sys.argv[1])
