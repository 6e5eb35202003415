// Moment parses, formats and does calendar arithmetic, and loads locales when asked.
const moment = require('moment');

const day = moment.utc('2024-02-29 13:05', 'YYYY-MM-DD HH:mm');
console.log(day, day.clone().add(1, 'year').format('LLLL'), day.from('2024-01-01'), day.week());
console.log(['zh-cn', 'ru', 'ar'].map((name) => day.clone().locale(name).format('LLLL')));
console.log(moment.parseZone('2024-01-01T00:00+05:30').utcOffset(), moment.duration('P1DT2H').asHours());
