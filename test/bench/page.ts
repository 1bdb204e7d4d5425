const tidy = (value) => Number(value.toFixed(2));

export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => tidy(sorted[Math.floor((sorted.length - 1) * share)]);
  return { 'median ms': at(0.5), 'p95 ms': at(0.95), 'worst ms': at(1) };
}

/** Returns a function that gives the milliseconds so far of one of Chromium's counters, by the clock or in `threadTicks`. */
export async function countersOf(page, timeDomain = 'timeTicks') {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain });
  return async (metric) =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === metric).value;
}
