// winston formats, filters by level and writes to the console and to a file.
const fs = require('fs');
const { createLogger, format, transports } = require('winston');

const filename = `${require('./fixtures/folder.js')()}/errors.log`;
const file = new transports.File({ filename, level: 'warn', format: format.json() });
const logger = createLogger({
  format: format.combine(format.splat(), format.errors()),
  defaultMeta: { service: 'shop' },
  transports: [new transports.Console({ format: format.simple() }), file],
});
logger.info('%d items', 3);
logger.child({ user: '李' }).warn('low stock', { left: 1 });
logger.error(new Error('sold out'));
process.once('beforeExit', () => console.log(fs.readFileSync(filename, 'utf8')));
