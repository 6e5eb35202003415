// A histogram shows what it has counted.
const { createHistogram } = require('perf_hooks');
const histogram = createHistogram();
console.log(JSON.stringify(histogram));
for (let value = 1; value <= 10; value++) histogram.record(value);
console.log([...histogram.percentiles], JSON.stringify(histogram));
console.log(require('util').inspect(histogram).split('percentiles')[0]);
