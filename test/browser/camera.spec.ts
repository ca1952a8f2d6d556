import { openApp } from './old-data';
import { expect, test } from './phone';

/** Runs in the page: notes each stream that is opened, and counts canvases and the frames drawn on them. */
function watchCamera() {
  Object.assign(window, { streams: [], canvases: new Set(), framesDrawn: 0 });
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = (wanted) =>
    open(wanted).then((stream) => (window.streams.push(stream), stream));
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    window.canvases.add(this.canvas);
    window.framesDrawn++;
    return drawImage.apply(this, args);
  };
}

const cameras = (phone) =>
  expect.poll(() => phone.page.evaluate(() => window.streams.map((stream) => stream.getTracks()[0].readyState)));

test('the scanner draws on one canvas, reopens a camera that was taken away, and lets it go', async ({ newPhone }) => {
  const phone = await newPhone({
    args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
    before: watchCamera,
  });
  await openApp(phone, 'receive');
  await phone.tap(/^Scan/);
  await expect.poll(() => phone.page.evaluate(() => window.framesDrawn)).toBeGreaterThan(4);

  // A call ends the track with an event. The lock screen may end it with none.
  await phone.page.evaluate(() => {
    const [track] = window.streams[0].getTracks();
    track.stop();
    track.dispatchEvent(new Event('ended'));
  });
  await cameras(phone).toEqual(['ended', 'live']);
  await phone.page.evaluate(() => window.streams[1].getTracks()[0].stop());
  await phone.jump(1000);
  await cameras(phone).toEqual(['ended', 'ended', 'live']);
  expect(await phone.page.evaluate(() => window.canvases.size)).toBe(1);

  await openApp(phone, 'about');
  await cameras(phone).toEqual(['ended', 'ended', 'ended']);
});
