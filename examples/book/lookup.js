const dns = require('node:dns');

dns.lookup('localhost', 4, (error, address) => console.log(address));
