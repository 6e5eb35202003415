// pngjs writes an image and reads it back, at once and as a stream.
const { PNG } = require('pngjs');

const image = new PNG({ width: 90, height: 60 });
image.data.forEach((_, i) => (image.data[i] = i * 7));
const file = PNG.sync.write(image);

const { width, height, data } = PNG.sync.read(file);
console.log(width, height, data.equals(image.data));
new PNG().parse(file, (error, parsed) => console.log(error, parsed.data.equals(image.data)));
