// Short lines through a readable, a transform and a writable.
const { Readable, Transform, Writable, pipeline } = require('stream');

let [remaining, bytes] = [Number(process.argv[2]), 0];
pipeline(
  new Readable({
    read() {
      this.push(remaining-- > 0 ? `line ${remaining}\n` : null);
    },
  }),
  new Transform({ transform: (chunk, _, done) => done(null, chunk.toString().toUpperCase()) }),
  new Writable({
    write(chunk, _, done) {
      bytes += chunk.length;
      done();
    },
  }),
  (error) => console.log(error ?? bytes),
);
