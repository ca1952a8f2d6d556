import { readFileSync } from 'node:fs';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { compileHint, quickStrictPage } from './scripts/vite-plugins.js';

const jsonIn = (file: string): unknown => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
const manifest = jsonIn('./manifest.webmanifest') as ManifestOptions;
const { version } = jsonIn('./package.json') as { version: string };

export default defineConfig({
  base: './',
  define: { 'import.meta.env.VERSION': JSON.stringify(version) },
  plugins: [
    // A wrapped condition that a handler reads becomes a memo with no owner, which outlives its screen.
    solid({ hot: false, solid: { wrapConditionals: false } }),
    quickStrictPage,
    compileHint,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      // The phone keeps its own copy of the icons that it installs.
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src/device',
      injectManifest: {
        globPatterns: ['*.{html,svg}', 'favicon.png', '*/*.{js,css,woff2}'],
        rollupFormat: 'iife',
      },
    }),
  ],
  build: {
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // All that home needs travels as one file: each further request costs start-up time.
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'] },
            // Each of the others takes what it needs and no earlier one has.
            { name: 'engine', test: /src.storage.session/ },
            {
              name: 'wizard',
              test: /src.(screens.(wizard|home|timer?|caster.switcher)|ui.\w+.(figures|effect-buttons|lapses|live-timer))/,
            },
            // An upgrade or an export must not wait for every screen, nor fail with them.
            { name: 'formats', test: /src.(storage.upgrade|screens.data.export)/ },
            { name: 'screens', test: /src.(screens|ui)/ },
          ],
        },
      },
    },
  },
  test: { environment: 'node', include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
