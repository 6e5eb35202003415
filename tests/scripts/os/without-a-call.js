// The functions that give one fact also turn into it.
const os = require('os');
console.log(`${os.platform}` === os.platform(), `${os.hostname}` === os.hostname(), +os.totalmem > 0);
