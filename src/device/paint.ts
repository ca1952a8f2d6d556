/** Resolves once the first screen is on the glass, so that nothing else competes with it. */
export const firstPaint = (): Promise<void> =>
  new Promise((resolve) => {
    new PerformanceObserver(
      (entries) => entries.getEntriesByName('first-contentful-paint').length && resolve(),
    ).observe({ type: 'paint', buffered: true });
    // A hidden page is never painted.
    setTimeout(resolve, 1000);
  });
