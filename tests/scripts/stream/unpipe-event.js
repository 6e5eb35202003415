// A pipe is undone by the destination's 'unpipe' event, which packages with streams of their own emit.
const { Readable, Writable } = require('stream');
const source = new Readable({ read() {} });
const sink = new Writable({ write: (chunk) => console.log('written', String(chunk)) });
const show = (when) => (_, note) => console.log(when, note, source.listenerCount('data'));
sink.on('unpipe', show('before'));
source.pipe(sink);
sink.on('unpipe', show('after'));
console.log(sink.listenerCount('unpipe'));
sink.emit('unpipe', source, { hasUnpiped: false });
source.push('too late');
