// Intl splits text into graphemes, and formats in American English.
const segments = new Intl.Segmenter().segment('e\u0301中👨‍👩‍👧🇨🇳🇫🇷\r\n👍🏽한');
console.log(Array.from(segments, ({ segment, index }) => `${index}+${segment.length}`).join(' '));
console.log(segments.containing(4).index, segments.containing(99), [...new Intl.Segmenter().segment('')]);

for (const type of ['conjunction', 'disjunction', 'unit']) {
  for (const style of ['long', 'short', 'narrow']) {
    const list = new Intl.ListFormat('en', { type, style });
    console.log(['', 'a', 'ab', 'abc'].map((letters) => list.format([...letters])).join('|'));
  }
}
for (const type of ['cardinal', 'ordinal']) {
  const rules = new Intl.PluralRules('en-US', { type });
  console.log([0, 1, 2, 3, 11, 21, 112, 1.5, -1].map((count) => rules.select(count)).join());
}
for (const numeric of ['always', 'auto']) {
  const relative = new Intl.RelativeTimeFormat('en', { numeric });
  for (const unit of ['seconds', 'hour', 'day', 'quarter']) {
    console.log([-1000, -1, -0, 0, 1, 1.5].map((count) => relative.format(count, unit)).join('|'));
  }
}
console.log([1234.5, -1].map(Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' }).format));
console.log(['a10', 'B', 'a2'].sort(new Intl.Collator(undefined, { numeric: true }).compare));
for (const options of [{}, { dateStyle: 'full' }, { hour: '2-digit', minute: '2-digit', hour12: false }]) {
  console.log(new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' }).format(1e12));
}
console.log(Intl.DateTimeFormat() instanceof Intl.DateTimeFormat, `${Intl}`);

const parts = (list) => list.map(({ type, value }) => `${type}:${value}`).join('|');
console.log(parts(new Intl.NumberFormat('en-US', { style: 'currency', currency: 'CNY' }).formatToParts(-1234.5)));
for (const options of [
  { dateStyle: 'full', timeStyle: 'short', hourCycle: 'h23' },
  { year: 'numeric', month: 'short', day: '2-digit', hour: 'numeric', hour12: false },
  { timeZoneName: 'shortOffset' },
  { minute: '2-digit', second: '2-digit', timeZoneName: 'longOffset' },
]) {
  console.log(parts(new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' }).formatToParts(1e12)));
}
console.log(Intl.Collator('generic', { sensitivity: 'base' }).compare('a', 'Á'), typeof new Intl.Collator('sv').compare);
