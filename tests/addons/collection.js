// A value lives while a script or a counted reference holds it, and is finalized once, later.
/* global gc */
const addon = require('./fixtures/load.js')('objects');

const { refer } = addon;
const turn = () => new Promise(setImmediate);

async function collect(title) {
  for (let i = 0; i < 3; i++) {
    await turn();
    gc();
  }
  await turn();
  console.log(`${title}: ${addon.countFinalized()} finalized`);
}

// Values are made in functions of their own, so that no register of `main` holds them.
const inPassing = (action) => void action();

async function main() {
  inPassing(() => console.log(refer('create', { a: 1 }, 1), refer('ref'), refer('unref')));
  await collect('counted');
  inPassing(() => console.log(refer('get'), refer('unref')));
  await collect('weak');
  console.log(refer('get'), refer('ref'), refer('unref'), refer('delete'));
  const kept = Object.freeze({ kept: true });
  refer('create', kept, 0);
  await collect('weak, but held');
  console.log(refer('get') === kept, refer('delete'));
  console.log(refer('create', Symbol('s'), 1), refer('get'), refer('delete'));
  console.log(refer('create', 5, 1), refer('create', 'text', 1), refer('watch', 5));

  const Counter = addon.defineCounter('key');
  inPassing(() => {
    for (let i = 0; i < 100; i++) {
      const counter = new Counter(i);
      if (i % 2) counter.self = counter;
      if (i % 10 === 0) addon.removeWrap(counter);
    }
    gc();
    console.log('inside the script:', addon.countFinalized());
  });
  await collect('wrapped');

  inPassing(() => (refer('watch', {}), refer('delete')));
  await collect('reference deleted first');
  inPassing(() => refer('watch', () => {}));
  await collect('reference kept');
  console.log(refer('get'), refer('delete'));

  process.once('uncaughtException', (error) => console.log('uncaught:', error.message));
  inPassing(() =>
    addon.whenCollected({}, (hint) => {
      throw new Error(hint);
    }),
  );
  await collect('a finalizer that calls back');

  const views = [];
  inPassing(() => {
    const [, buffer, bytes, own] = addon.makeOwners();
    console.log(buffer, bytes, own);
    views.push(buffer.subarray(1).slice(1), new DataView(bytes));
  });
  await collect('only views are left');
  inPassing(() => console.log(`${views[0]}`, views[1].getInt32(0)));
  views.length = 0;
  await collect('no views are left');

  const small = new Uint8Array(1);
  addon.writeAfter(() => (small.buffer, Array.from({ length: 1e4 }, () => ({})), gc()), small);
  console.log(small);
}

main();
