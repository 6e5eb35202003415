// A field that is set again keeps its place; one that was removed goes last. No name is special.
const message = new (require('http').OutgoingMessage)();
for (const name of ['B', 'a', '__proto__', 'length', 'b', 'C']) message.setHeader(name, name);
message.removeHeader('A');
message.appendHeader('a', 1).appendHeader('A', [2, 3]).appendHeader('c', 4);
console.log(message.getRawHeaderNames(), message.getHeaderNames(), message.getHeaders());
console.log(message.hasHeader('constructor'), message.getHeader('toString'));
