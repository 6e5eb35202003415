// jsonwebtoken signs with a secret, and refuses tokens that are forged or too old.
const jwt = require('jsonwebtoken');

const token = jwt.sign({ name: '李', iat: 1000 }, 'secret', { expiresIn: '1h', algorithm: 'HS384' });
console.log(token, jwt.verify(token, 'secret', { clockTimestamp: 2000 }));
jwt.verify(token, 'guess', (error) => console.log(error.name, error.message));
jwt.verify(token, 'secret', (error) => console.log(error.name, error.expiredAt));
