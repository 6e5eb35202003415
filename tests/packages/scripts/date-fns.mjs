// date-fns parses, formats and measures intervals.
import { addBusinessDays, format, formatDistance, intervalToDuration, parse } from 'date-fns';
import { zhCN } from 'date-fns/locale/zh-CN';

const day = parse('29 Feb 2024 1:05 PM', 'd MMM yyyy h:mm a', new Date(0));
console.log(day, format(addBusinessDays(day, 3), 'PPPPp'), format(day, 'PPPP', { locale: zhCN }));
console.log(formatDistance(day, 0), intervalToDuration({ start: 0, end: day }));
