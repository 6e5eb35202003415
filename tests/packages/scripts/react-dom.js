// React renders components with hooks to a string, and streams those that suspend.
const { Suspense, createContext, createElement: h, use, useContext, useState } = require('react');
const { renderToPipeableStream, renderToString } = require('react-dom/server');

const Theme = createContext('light');
const Item = ({ text }) => h('li', { className: useContext(Theme), style: { marginTop: useState(4)[0] } }, text);
console.log(renderToString(h(Theme, { value: 'dark' }, ['<a>', '你好'].map((text) => h(Item, { key: text, text })))));
const data = new Promise((resolve) => setImmediate(resolve, 'loaded'));
const page = h('div', null, h(Suspense, { fallback: '…' }, h(() => h('p', null, use(data)))));
const stream = renderToPipeableStream(page, { onAllReady: () => stream.pipe(process.stdout) });
