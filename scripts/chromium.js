import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}: it is not on PATH.`);
  return found;
}

export const chromiumOptions = () => ({
  executablePath: onPath('chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
});

/** Chromium without its own interface: the same pages, workers and storage, for a third of the work at each start. */
export const shellOptions = () => ({
  executablePath: onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'),
  args: [...chromiumOptions().args, '--disable-gpu', '--disable-software-rasterizer'],
});

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
