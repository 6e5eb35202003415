// A domain gets the exceptions of the callbacks that come of its code, and its emitters' errors.
const domain = require('domain');
const { EventEmitter } = require('events');
const fs = require('fs');

const [outer, inner] = [domain.create(), domain.create()];
const steps = [
  () => outer.run(() => setTimeout(() => fs.stat('.', () => fail('deep')))),
  () => outer.run(() => process.nextTick(fail, 'tick')),
  () => inner.run(() => fail('at once')),
  () => fs.stat('absent', outer.intercept(console.log)),
  () => {
    const emitter = new EventEmitter();
    outer.add(emitter);
    emitter.emit('error', new Error('emitted'));
  },
  () => fail('in no domain'),
];
const next = () => steps.length > 0 && setImmediate(steps.shift());
const report = (who) => (error) => {
  console.log(who, error.code ?? error.message, error.domainThrown);
  if (who === 'process') console.log(Boolean(process.domain));
  else next();
};

function fail(message) {
  throw new Error(message);
}

outer.on('error', report('outer'));
inner.on('error', report('inner'));
process.on('uncaughtException', report('process'));
console.log(outer.run(() => process.domain === outer));
next();
