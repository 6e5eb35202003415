// A package's type speaks only for its .js files.
console.log(require('./fixtures/typed/.configrc'), require('./fixtures/typed/app.conf'));
