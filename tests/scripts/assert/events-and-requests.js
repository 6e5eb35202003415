// Events are compared by what they carry, not by when they were made; requests by their bodies too.
const { isDeepStrictEqual } = require('util');
const makers = {
  Event: (text) => new Event(text),
  CustomEvent: (text) => new CustomEvent('type', { detail: [text] }),
  MessageEvent: (text) => new MessageEvent('type', { data: [text] }),
  AbortSignal: (text) => AbortSignal.abort(text),
  Request: (text) => new Request(`http://localhost/${text}`),
  'Request with a body': (body) => new Request('http://localhost/', { method: 'POST', body }),
  FormData(text) {
    const form = new FormData();
    for (const name of text) form.append(name, '');
    return form;
  },
};
for (const [name, make] of Object.entries(makers)) {
  const [first, same, other] = ['ab', 'ab', 'ba'].map(make);
  console.log(name, isDeepStrictEqual(first, same), isDeepStrictEqual(first, other));
}
