import { createHash } from 'node:crypto';

/** Has the browser open its storage while the app's script is still on its way. */
const WAKE_STORAGE = 'try{indexedDB.databases().catch(()=>{})}catch{}';

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const policyFor = (css) =>
  [
    "default-src 'none'",
    `script-src 'self' ${hashOf(WAKE_STORAGE)}`,
    `style-src 'self' ${hashOf(css)}`,
    ...['img', 'font', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
    'media-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** Puts the stylesheet in the page, which saves a request at start-up, under a policy that allows nothing else inline. */
export const quickStrictPage = {
  name: 'quick-strict-page',
  // The development server needs inline styles and a socket.
  apply: 'build',
  transformIndexHtml(html, { bundle }) {
    const [link, file] = /<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/.exec(html);
    const css = bundle[file].source.replaceAll('url(./', `url(./${file.split('/')[0]}/`);
    delete bundle[file];
    return {
      html: html.replace(link, () => `<style>${css}</style>`),
      tags: [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: policyFor(css) } },
        { tag: 'script', children: WAKE_STORAGE },
      ],
    };
  },
};

/** Lets Chromium compile the scripts of play off the main thread as it loads. The hint only counts on the very first line. */
export const compileHint = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.name !== 'screens') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};
