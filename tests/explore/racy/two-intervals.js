// Intervals that fall due together have no fixed order.
for (const period of [4, 6]) {
  let elapsed = 0;
  const interval = setInterval(() => {
    console.log(period);
    if ((elapsed += period) >= 12) clearInterval(interval);
  }, period);
}
