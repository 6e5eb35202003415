// Frames messages, joins them, sends them through base64 and parses them again.
const frames = [];
for (let id = 0; id < Number(process.argv[2]); id++) {
  const body = Buffer.from(`message ${id} 消息`);
  const header = Buffer.alloc(4);
  header.writeUInt32BE(body.length);
  frames.push(header, body);
}
const wire = Buffer.from(Buffer.concat(frames).toString('base64'), 'base64');
let characters = 0;
for (let at = 0; at < wire.length;) {
  const end = at + 4 + wire.readUInt32BE(at);
  characters += wire.subarray(at + 4, end).toString().length;
  at = end;
}
console.log(characters);
