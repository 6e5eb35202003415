// Day.js parses, formats and does calendar arithmetic, with plugins and locales.
const dayjs = require('dayjs');

for (const name of ['utc', 'relativeTime', 'customParseFormat', 'duration', 'isoWeek']) {
  dayjs.extend(require(`dayjs/plugin/${name}`));
}
require('dayjs/locale/zh-cn');
const day = dayjs('2024-01-31T08:05:09Z');
console.log(day.add(1, 'month').format('dddd, MMMM D YYYY h:mm A'), day.endOf('year').toJSON());
console.log(day.locale('zh-cn').format('YYYY年MMMD日 dddd'), day.from('2023-11-01'), day.isoWeek());
console.log(dayjs('29/02/2023', 'DD/MM/YYYY', true).isValid(), day.utcOffset(480).format());
console.log(day.diff('2020-02-29', 'year', true), dayjs.duration(1e8).toISOString(), `${day}`);
