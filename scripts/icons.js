// Draws the PNG icons from public/icon.svg. Run it after changing that file, and commit the results.
// It needs ImageMagick: a small palette keeps 40 kB out of the precache.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './chromium.js';

const rounded = readFileSync('public/icon.svg', 'utf8');
// Android and iOS cut their own shapes, so these two run to the edges.
const square = rounded.replace(' rx="112"', '');
const ICONS = {
  favicon: [48, rounded],
  'icon-192': [192, rounded],
  'icon-512': [512, rounded],
  'icon-maskable': [512, square],
  'apple-touch-icon': [180, square],
};

const browser = await chromium.launch(chromiumOptions());
for (const [name, [size, svg]] of Object.entries(ICONS)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
  execFileSync('mogrify', ['-strip', '+dither', '-colors', '48', `public/${name}.png`]);
}
await browser.close();
