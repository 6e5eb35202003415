// Classes that keep their state out of sight are equal only if that state is.
const { isDeepStrictEqual } = require('util');

function form(value) {
  const data = new FormData();
  data.append('field', value);
  return data;
}
const makers = {
  Blob: (text) => new Blob([text]),
  File: (text) => new File([], text, { lastModified: 0 }),
  FormData: form,
  KeyObject: (text) => require('crypto').createSecretKey(text),
  URL: (text) => new URL(text, 'http://example.com'),
  Headers: (text) => new Headers({ name: text }),
  Request: (text) => new Request(`http://example.com/${text}`),
  Response: (statusText) => new Response(null, { statusText }),
  TextDecoder: (text) => new TextDecoder('utf-8', { fatal: text === 'a' }),
  AbortSignal: (text) => (text === 'a' ? new AbortController().signal : AbortSignal.abort()),
};
for (const [name, make] of Object.entries(makers)) {
  console.log(name, isDeepStrictEqual(make('a'), make('a')), isDeepStrictEqual(make('a'), make('bc')));
}
