// An option of toLocaleString is followed or refused, and never ignored.
const midnight = new Date(123);
for (const hourCycle of ['h11', 'h12', 'h23', 'h24']) {
  const options = { timeZone: 'utc', hourCycle, hour: 'numeric', minute: 'numeric' };
  const texts = [
    midnight.toLocaleTimeString('en-US', options),
    new Intl.DateTimeFormat('en-US', options).format(midnight),
  ];
  console.log(texts.join(' | ').replace(/\s/g, ' '));
}

function isHeeded(value, base, option) {
  try {
    return value.toLocaleString('en-US', { ...base, ...option }) !== value.toLocaleString('en-US', base);
  } catch (error) {
    return error instanceof RangeError;
  }
}
const dollars = { style: 'currency', currency: 'USD' };
console.log([
  isHeeded(midnight, {}, { timeZoneName: 'short' }),
  isHeeded(midnight, {}, { fractionalSecondDigits: 3 }),
  isHeeded(midnight, {}, { era: 'short' }),
  isHeeded(midnight, {}, { calendar: 'chinese' }),
  isHeeded(midnight, { timeStyle: 'medium' }, { timeStyle: 'long' }),
  isHeeded(midnight, { dateStyle: 'long' }, { dateStyle: 'huge' }),
  isHeeded(5, {}, { signDisplay: 'always' }),
  isHeeded(5, {}, { style: 'unit', unit: 'meter' }),
  isHeeded(5, {}, { minimumSignificantDigits: 3 }),
  isHeeded(5, dollars, { currencyDisplay: 'code' }),
  isHeeded(-5, dollars, { currencySign: 'accounting' }),
]);
console.log(isHeeded(5, {}, { signDisplay: 'auto' }), isHeeded(midnight, {}, { calendar: 'gregory' }));
