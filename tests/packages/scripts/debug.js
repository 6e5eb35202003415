// debug reads DEBUG, filters by namespace and formats its arguments.
Object.assign(process.env, { DEBUG: 'app:*,-app:quiet', DEBUG_HIDE_DATE: 'true' });
const debug = require('debug');

process.stderr.write = (text) => process.stdout.write(text);
debug.formatters.h = (bytes) => bytes.toString('hex');
const log = debug('app:db');
log('%s has %d rows: %o %h', 'users', 2, { a: [1, { b: 2 }] }, Buffer.from('hi'));
log.extend('pool')('%O', new Map([[1, 2]]));
debug('app:quiet')('hidden');
debug('other')('hidden');
console.log(debug.disable(), log.enabled);
