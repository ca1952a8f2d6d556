// A stand-in for an iPhone: Chromium, made to act as iOS is documented to. No real phone is involved.

/** Runs in the page, before the app. */
function actAsIos(installed) {
  const ios = (window.ios = { sheet: 'save', shared: [], trapped: 0, tappedAt: -Infinity, locks: 0, clipboard: '' });
  const define = (target, name, value) => Object.defineProperty(target, name, { value, configurable: true });
  const needTap = () => {
    if (performance.now() - ios.tappedAt > 3000) throw new DOMException('No fresh tap', 'NotAllowedError');
  };
  addEventListener('click', () => (ios.tappedAt = ios.slow ? -Infinity : performance.now()), true);
  define(navigator, 'standalone', installed);
  define(navigator, 'maxTouchPoints', 5);
  define(UIEvent.prototype, 'detail', 1);
  delete Navigator.prototype.vibrate;
  define(navigator, 'audioSession', { type: 'auto' });
  define(navigator, 'clipboard', {
    writeText: async (text) => void (ios.clipboard = text),
    readText: async () => ios.clipboard,
  });
  define(navigator, 'share', async ({ files: [file] }) => {
    needTap();
    if (ios.sheet !== 'save') throw new DOMException('Not shared', ios.sheet === 'cancel' ? 'AbortError' : 'DataError');
    ios.shared.push({ name: file.name, text: await file.text() });
  });
  define(navigator, 'wakeLock', {
    async request() {
      needTap();
      ios.locks++;
      const lock = Object.assign(new EventTarget(), {
        async release() {
          ios.locks--;
          lock.dispatchEvent(new Event('release'));
        },
      });
      return (ios.lock = lock);
    },
  });
  // A download saves nothing, and opens a preview with no way back.
  if (installed) define(HTMLAnchorElement.prototype, 'click', () => ios.trapped++);
}

/** Options for `newPhone`. */
export const iphone = ({ installed = true, version = '18_6', ipad = false } = {}) => ({
  userAgent: ipad
    ? `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/${version.replace('_', '.')} Safari/605.1.15`
    : `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`,
  before: `(${actAsIos})(${installed})`,
});

export const iosOf = (phone) => phone.page.evaluate(() => ({ ...window.ios, lock: undefined }));
export const setIos = (phone, state) =>
  phone.page.evaluate((changes) => void Object.assign(window.ios, changes), state);
