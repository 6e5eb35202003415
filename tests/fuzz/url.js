// URLs: what is parsed prints as ASCII that parses to the same URL, also after a setter.
// The input is up to three lines: a URL, its base, and `PART=VALUE`.
'use strict';

const { strictEqual, deepStrictEqual } = require('assert');
const legacy = require('url');

const PARTS = ['protocol', 'username', 'password', 'hostname', 'port', 'pathname', 'search', 'hash'];

// An input may be refused, but only as an invalid one.
function attempt(parse) {
  try {
    return parse();
  } catch (error) {
    if (/^ERR_INVALID_/.test(error.code) || error instanceof URIError) return null;
    throw error;
  }
}

function checkRoundTrip(url) {
  strictEqual(/^[ -~]*$/.test(url.href), true, `${url.href} is ASCII`);
  const again = new URL(url.href);
  for (const part of PARTS) strictEqual(again[part], url[part], `${url.href} keeps its ${part}`);
}

function checkQuery(text) {
  const pairs = new URLSearchParams(text);
  deepStrictEqual([...new URLSearchParams(`${pairs}`)], [...pairs], 'a query comes back');
}

module.exports = (input) => {
  const [text, base, assignment = ''] = Buffer.from(input).toString().split('\n');
  attempt(() => legacy.resolve(base ?? '', legacy.format(legacy.parse(text))));
  checkQuery(text);

  const url = attempt(() => new URL(text, base || undefined));
  strictEqual(URL.canParse(text, base || undefined), url !== null, 'canParse agrees');
  if (!url) return;
  checkRoundTrip(url);

  // By the standard, a change of protocol can leave a file: URL that would parse differently.
  const [part, value = ''] = assignment.split('=');
  if (part === 'protocol' || (part !== 'host' && !PARTS.includes(part))) return;
  url[part] = value;
  checkRoundTrip(url);
};
