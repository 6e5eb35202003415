// Every way to build or consume a long string in a loop gives the whole text.
const COUNT = 2000;
const repeat = (start, step) => Array(COUNT).fill('é1').reduce(step, start);
const whole = 'é1'.repeat(COUNT);

class Builder {
  #text = '';
  add(piece) {
    return (this.#text += piece);
  }
}
const builder = new Builder();
console.log(
  repeat('', (text, piece) => text + piece) === whole,
  repeat('', (text, piece) => piece + text) === whole,
  repeat('', (text, piece) => text.concat(piece)) === whole,
  repeat('', (_, piece) => builder.add(piece)) === whole,
  repeat('', (text) => `(${text})`) === '('.repeat(COUNT) + ')'.repeat(COUNT),
  repeat(whole, (text, piece) => text.slice(2) + piece) === whole,
  repeat(`${whole}!`, (text) => text.slice(2)),
  repeat(`!${whole}`, (text) => text.slice(0, -2)),
  repeat(`${whole}!`, (text) => text.substring(/^\p{L}\d/u.exec(text)[0].length)),
);

// A slice may part a surrogate pair, which a pattern must then see parted.
let faces = '😀'.repeat(200);
const lengths = [];
for (let i = 0; i < 4; i++, faces = faces.slice(1)) lengths.push(/^./u.exec(faces)[0].length);
console.log(lengths);
