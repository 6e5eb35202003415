// The loop is idle while poll sleeps and active while a callback runs, and histograms count values.
const { createHistogram, performance } = require('perf_hooks');

console.log(performance.eventLoopUtilization());
setImmediate(() => {
  const start = performance.eventLoopUtilization();
  for (const end = performance.now() + 5; performance.now() < end;);
  const busy = performance.eventLoopUtilization(start);
  console.log(busy.idle, busy.active >= 4, busy.utilization);
  const interval = setInterval(() => {
    const later = performance.eventLoopUtilization();
    if (later.idle === start.idle) return;
    clearInterval(interval);
    console.log(performance.eventLoopUtilization(later, start).utilization < 1);
  }, 10);
});

const histogram = createHistogram();
[1, 2, 3, 10].forEach((value) => histogram.record(value));
console.log(histogram.count, histogram.min, histogram.max, histogram.mean, histogram.percentile(50));
