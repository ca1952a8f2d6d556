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
      workbox: {
        globPatterns: ['*.{html,svg}', '{favicon,apple-touch-icon,icon-192}.png', '*/*.{js,css,woff2}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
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
            // The rest travels in a few files too, since a small file's imports can outweigh its code. Each takes what
            // it needs and no earlier one has.
            { name: 'game', test: /src.(rules|play).(?!.*(repertoire|migrations))/ },
            { name: 'repertoire', test: /src.rules.symbols.repertoire/ },
            { name: 'session', test: /src.storage.session/ },
            { name: 'wizard', test: /src.screens.(wizard.wizard|home.figures)/ },
            { name: 'drawers', test: /src.screens.(home|timer?|wizard.correct|caster.switcher)/ },
            { name: 'desk', test: /src.screens.(?!import|hand-over|data|symbols.workshop.(paste|workshop))/ },
            { name: 'formats', test: /src.(storage.upgrade|exchange.documents)/ },
            { name: 'data', test: /src.screens.data/ },
            { name: 'hand-over', test: /src.screens.hand-over.(?!receive|.*preview)/ },
            { name: 'import', test: /src.screens.(import|symbols.workshop)/ },
          ],
        },
      },
    },
  },
  test: { environment: 'node', include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
