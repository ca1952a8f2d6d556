import { readFileSync } from 'node:fs';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';

const manifest = JSON.parse(
  readFileSync(new URL('./manifest.webmanifest', import.meta.url), 'utf8'),
) as ManifestOptions;

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export default defineConfig({
  base: './',
  plugins: [
    solid({ hot: false }),
    {
      name: 'content-security-policy',
      // The development server needs inline styles and a socket.
      apply: 'build',
      transformIndexHtml: () => [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
      ],
    },
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      workbox: { globPatterns: ['**/*.{js,css,html,svg,png,woff2}'], clientsClaim: true, inlineWorkboxRuntime: true },
    }),
  ],
  build: {
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    // All that home needs travels as one file: each further request costs start-up time.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'home', tags: ['$initial'] }] } } },
  },
  test: { environment: 'node', include: ['test/**/*.test.ts'] },
});
