"""TLS and HTTPS against real peers on loopback, and what depends on the environment."""

import shutil
import subprocess
import unittest
from pathlib import Path

from support import ENVIRONMENT, RONDO, ROOT, CommandTest

FIXTURES = ROOT / "tests/scripts/tls/fixtures"
CA = str(FIXTURES / "root.pem")
PRELUDE = f"const {{ ca, identity, meet, pair }} = require({str(FIXTURES / 'common.js')!r});\n"
BODY = "0123456789" * 300_000

# Echoes a body, and otherwise describes the connection. It stops when its stdin ends.
SERVER = PRELUDE + """
const options = { ...identity('server'), ca, requestCert: true, rejectUnauthorized: false };
const server = require('https').createServer(options, (request, response) => {
  const { socket } = request;
  if (request.method === 'POST') request.pipe(response);
  else response.end(`${socket.getProtocol()} ${socket.alpnProtocol} ${socket.authorized}\\n`);
});
server.addContext('other.test', identity('self'));
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
process.stdin.resume().on('end', () => process.exit());
"""

CLIENT = PRELUDE + """
const https = require('https');
const target = { host: '127.0.0.1', port: process.argv[2], ca, ...identity('client') };
const ask = (options, body) => new Promise((resolve) => {
  https.request({ ...target, ...options }, (response) => resolve(response.toArray())).end(body);
}).then((chunks) => Buffer.concat(chunks).toString());
(async () => {
  const body = '0123456789'.repeat(300_000);
  console.log(await ask({ method: 'POST' }, body) === body);
  process.stdout.write(await ask({ agent: false, ALPNProtocols: ['h2', 'http/1.1'] }));
  process.stdout.write(await ask({ maxVersion: 'TLSv1.2' }));
})();
"""


class Peers(CommandTest):
    def serve(self, program=RONDO):
        server = subprocess.Popen([program, self.write("server.js", SERVER)], env=ENVIRONMENT,
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(server.communicate, timeout=60)
        return server.stdout.readline().strip()

    def run_peer(self, *command, stdin=""):
        return subprocess.run(command, input=stdin, text=True, capture_output=True, timeout=120,
                              env=ENVIRONMENT, cwd=FIXTURES)

    def test_curl_agrees(self):
        curl = ["curl", "-q", "-sS", "--noproxy", "*", f"https://127.0.0.1:{self.serve()}/"]
        self.assertEqual(self.run_peer(*curl).returncode, 60, "an unknown root")
        curl += ["--cacert", CA]
        self.assert_prints(self.run_peer(*curl), "TLSv1.3 http/1.1 false\n")
        older = ["--tls-max", "1.2", "--cert", "client.pem", "--key", "client.key"]
        self.assert_prints(self.run_peer(*curl, *older), "TLSv1.2 http/1.1 true\n")
        self.assertTrue(self.run_peer(*curl, "--data-binary", "@-", stdin=BODY).stdout == BODY)

    def test_s_client_agrees_and_gets_close_notify(self):
        client = ["openssl", "s_client", "-connect", f"127.0.0.1:{self.serve()}", "-ign_eof"]
        request = "GET / HTTP/1.0\r\n\r\n"
        result = self.run_peer(*client, "-CAfile", CA, "-verify_return_error", "-msg",
                               stdin=request)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("TLSv1.3 false false", result.stdout)
        self.assertRegex(result.stdout, "<<< .* close_notify")
        named = self.run_peer(*client, "-servername", "other.test", stdin=request)
        self.assertRegex(named.stdout, "subject=CN ?= ?self")
        old = self.run_peer(*client, "-tls1_1", "-cipher", "DEFAULT@SECLEVEL=0")
        self.assertIn("alert protocol version", old.stderr)

    def test_node_agrees_as_client_and_as_server(self):
        for server, client in [(RONDO, "node"), ("node", RONDO)]:
            with self.subTest(server=server):
                result = self.run_peer(client, self.write("client.js", CLIENT), self.serve(server))
                self.assert_prints(result, "true\nTLSv1.3 http/1.1 true\nTLSv1.2 false true\n")


class Environment(CommandTest):
    def connect(self, **variables):
        source = "meet({}, { ca: undefined }).then((seen) => console.log(seen.error ?? 'secure'));"
        return self.script(PRELUDE + source, env={"NODE_EXTRA_CA_CERTS": ""} | variables)

    def test_roots_are_the_systems_and_the_extra_ones(self):
        self.assert_prints(self.connect(), "UNABLE_TO_VERIFY_LEAF_SIGNATURE\n")
        self.assert_prints(self.connect(SSL_CERT_FILE=CA), "secure\n")
        self.assert_prints(self.connect(NODE_EXTRA_CA_CERTS=CA), "secure\n")

    def test_a_root_is_found_among_others_in_a_file_or_a_folder(self):
        others = "".join((FIXTURES / name).read_text() for name in ("self.pem", "client.key"))
        without = self.write("without.pem", others)
        among = self.write("among.pem", f"{others}A remark.\n{Path(CA).read_text()}{others}")
        self.assert_prints(self.connect(SSL_CERT_FILE=among), "secure\n")
        self.assert_prints(self.connect(SSL_CERT_FILE=without, NODE_EXTRA_CA_CERTS=among),
                           "secure\n")
        self.assert_prints(self.connect(SSL_CERT_FILE=without), "UNABLE_TO_VERIFY_LEAF_SIGNATURE\n")
        name = subprocess.check_output(["openssl", "x509", "-noout", "-hash", "-in", CA], text=True)
        folder = Path(self.write(f"{name.strip()}.0", Path(CA).read_text())).parent
        self.assert_prints(self.connect(SSL_CERT_FILE=without, SSL_CERT_DIR=str(folder)),
                           "secure\n")

    def test_damaged_extra_roots_are_a_warning(self):
        for body in ("MAMCAQE=", "not base 64"):
            text = f"-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n"
            result = self.connect(NODE_EXTRA_CA_CERTS=self.write("bad.pem", text), SSL_CERT_FILE=CA)
            self.assert_prints(result, "secure\n")
            self.assertIn("Ignoring extra certs", result.stderr)

    def test_missing_extra_roots_are_a_warning(self):
        result = self.connect(NODE_EXTRA_CA_CERTS="missing.pem", SSL_CERT_FILE=CA)
        self.assert_prints(result, "secure\n")
        self.assertIn("Ignoring extra certs from `missing.pem`", result.stderr)

    def test_turning_checks_off_is_a_warning(self):
        result = self.connect(NODE_TLS_REJECT_UNAUTHORIZED="0")
        self.assert_prints(result, "secure\n")
        self.assertIn("certificates are not checked", result.stderr)

    def test_only_crypto_needs_the_openssl_module(self):
        alone = shutil.copy(RONDO, self.folder)
        source = "console.log(1); require('crypto').randomUUID()"
        result = subprocess.run([alone, "-e", source], text=True, capture_output=True, timeout=120)
        self.assert_prints(result, "1\n", 1)
        self.assertIn("need rondo-openssl.so beside rondo", result.stderr)


class OwnRules(CommandTest):
    def test_public_key_operations_say_that_they_are_missing(self):
        result = self.script("require('crypto').createSign('sha256');")
        self.assertIn("Rondo does not have crypto.createSign", result.stderr)

    def test_exit_does_not_wait_for_a_hash(self):
        source = "require('crypto').pbkdf2('', '', 2e9, 64, 'sha512', () => {}); process.exit(3);"
        self.assert_prints(self.script(source), "", 3)

    def test_agent_keeps_a_socket_from_a_request_with_its_own_check(self):
        source = f"""
          const {{ ask, serve }} = require({str(FIXTURES / '../../https/fixtures/common.js')!r});
          serve({{}}, (request, response) => response.end('served')).then(async (site) => {{
            const pinned = {{ ...site.target, checkServerIdentity: () => new Error('refused') }};
            console.log(await ask(site.target), await ask(pinned));
            site.server.close();
          }});"""
        self.assert_prints(self.script(source), "served refused\n")

    def test_trace_names_the_handshake(self):
        source = "pair().then(({ client, peer }) => peer.resume() && client.resume().end('hi'));"
        result = self.script(PRELUDE + source, "trace")
        for kind in ["handshake", "read", "shutdown", "close"]:
            self.assertIn(f"tls {kind}", result.stderr)


if __name__ == "__main__":
    unittest.main()
