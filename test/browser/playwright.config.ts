import { defineConfig } from '@playwright/test';

/** How long anything is waited for. Over a whole soak, a busy machine would sooner or later outlast the usual wait. */
export const PATIENCE = process.env.KILLS ? 60_000 : 10_000;

export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 180_000,
  expect: { timeout: PATIENCE },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
});
