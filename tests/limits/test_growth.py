"""Jobs that take a second or so, and would pass the cap on CPU time if they were quadratic."""

import unittest

from test_limits import run

PRELUDE = """
const { Readable, Writable } = require('stream');
const range = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const scatter = (list) => list.map((_, i) => list[(i * 7919) % list.length]);
const names = range(1e5, (i) => `k${i}`);
const equalSets = (count, make) => require('util').isDeepStrictEqual(
  new Set(range(count, make)), new Set(scatter(range(count, make))));
"""

# Each prints "true".
JOBS = {
    "a query with many names": """const query = new URLSearchParams();
        for (const name of names) query.set(name, name);
        const isWhole = names.every((name) => query.get(name) === name);
        for (const name of scatter(names)) query.delete(name);
        console.log(isWhole && query.size === 0);""",
    "a query with many values of one name": """const query = new URLSearchParams();
        console.log(range(3e4, (i) => (query.append('a', i), query.has('a'))).every(Boolean));""",
    "a form that is emptied while it is read": """const form = new FormData();
        for (const name of names) form.append(name, '');
        for (const [name] of form) form.delete(name);
        console.log([...form].length === names.length / 2);""",
    "Headers that are changed while they are read": """const headers = new Headers(
          names.slice(0, 1e4).map((name) => [name, 'a']));
        for (const [name, value] of headers) headers.set(name, `${value}b`);
        console.log([...headers.values()].every((value) => value === 'ab'));""",
    "a message with many fields": """const message = new (require('http').OutgoingMessage)();
        for (const name of names) message.setHeader(name, 1).appendHeader('set-cookie', name);
        for (const name of scatter(names)) message.removeHeader(name);
        console.log(message.getHeader('set-cookie').length === names.length);""",
    "a socket's bytesWritten after each write": """const socket = new (require('net').Socket)();
        socket.cork();
        const counts = names.map(() => (socket.write('é'), socket.bytesWritten));
        console.log(counts.every((count, i) => count === 2 * i + 2));""",
    "a format with millions of placeholders": """const { format } = require('util');
        const ones = Array(5e5).fill(1);
        console.log(format('%%'.repeat(3e6), 1) === `${'%'.repeat(3e6)} 1` &&
          format('%d,'.repeat(2e5), ...ones) === '1,'.repeat(2e5) + ' 1'.repeat(3e5));""",
    "Sets whose members differ deep inside":
        "console.log(equalSets(5e3, (id) => ({ a: { b: { c: { d: { id } } } } })));",
    "Sets whose members differ at their ends":
        "console.log(equalSets(5e3, (id) => [...Array(20).fill(0), id]));",
    "Sets of URLs": "console.log(equalSets(1e4, (id) => new URL(`http://example.com/${id}`)));",
    "unequal Sets within Sets": """const nest = (core) => range(60, Number).reduce(
          (inner) => new Set([...range(5, (id) => ({ id })), inner]), core);
        console.log(!require('util').isDeepStrictEqual(nest([1]), nest([2])));""",
}


class Growth(unittest.TestCase):
    def test_the_time_grows_no_faster_than_the_job(self):
        for title, code in JOBS.items():
            with self.subTest(title):
                result = run(PRELUDE + code)
                self.assertEqual((result.returncode, result.stdout), (0, "true\n"), result.stderr)
