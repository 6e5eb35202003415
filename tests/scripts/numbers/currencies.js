// A currency has its own sign and number of decimals, and its code may be in either case.
for (const currency of ['usd', 'MXN', 'CHF', 'VND', 'KWD', 'CLP', 'XOF', 'CLF', 'US', 'dollar', 'A A']) {
  try {
    console.log((-1234.5678).toLocaleString('en-US', { style: 'currency', currency }));
  } catch (error) {
    console.log(String(error));
  }
}
console.log([1234, 12345].map((number) => number.toLocaleString('en-US', { useGrouping: 'min2' })));
