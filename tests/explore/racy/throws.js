// The race decides whether the script throws.
let settings;
setTimeout(() => (settings = { name: 'ready' }), 0);
setImmediate(() => console.log(settings.name));
