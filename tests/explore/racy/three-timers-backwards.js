// A stall between any two calls reorders their timers.
for (const delay of [3, 2, 1]) setTimeout(() => console.log(delay), delay);
