// Chai's three styles pass what is true, and explain what is not.
import { assert, expect, should } from 'chai';

should();
for (const check of [
  () => expect({ a: [1, new Set([2])] }).to.deep.equal({ a: [1, new Set([2])] }),
  () => expect({ a: { b: 1 } }).to.have.nested.property('a.b').that.is.above(2),
  () => expect(() => JSON.parse('{')).to.throw(SyntaxError),
  () => expect(new Map([[1, 'é']])).to.be.empty,
  () => expect(1).to.be.ture,
  () => [1, 2].should.have.members([2, 3]),
  () => assert.typeOf(async () => {}, 'string'),
]) {
  try {
    check();
    console.log('passed');
  } catch (error) {
    console.log(error.name, error.message);
  }
}
