import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';

const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);

/** Every script that the page asked for before its first contentful paint, gzipped. */
export async function homeScriptBytes(page) {
  const scripts = await page.evaluate(async () => {
    const paint = await new Promise((resolve) =>
      new PerformanceObserver((list) => list.getEntriesByName('first-contentful-paint').forEach(resolve)).observe({
        type: 'paint',
        buffered: true,
      }),
    );
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => name.endsWith('.js') && startTime < paint.startTime)
      .map(({ name }) => name);
  });
  return total(scripts.map((url) => gzipSync(readFileSync(`dist/assets/${basename(url)}`)).length));
}

/** All that the worker keeps, gzipped. */
export function precacheBytes() {
  const urls = new Set([...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url));
  return total([...urls].map((url) => gzipSync(readFileSync(`dist/${url}`)).length));
}
