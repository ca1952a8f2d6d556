import { onCleanup } from 'solid-js';
import { codeIn, codesIn } from '../exchange/codes/qr-picture';
import { onVisible } from './visibility';

/** Draws pictures to be decoded, all on one canvas: a phone frees a canvas's memory only slowly. */
function createEasel(): (source: CanvasImageSource, from: DOMRect, longestSide: number) => ImageData | undefined {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  return (source, { x, y, width, height }, longestSide) => {
    const [across = 0, down = 0] = [width, height].map((side) =>
      Math.floor((side * longestSide) / Math.max(width, height)),
    );
    if (!context || !across || !down) return undefined;
    if (canvas.width < across) canvas.width = across;
    if (canvas.height < down) canvas.height = down;
    context.imageSmoothingQuality = 'high';
    context.clearRect(0, 0, across, down);
    context.drawImage(source, x, y, width, height, 0, 0, across, down);
    return context.getImageData(0, 0, across, down);
  };
}

/** Shrinking evens out noise and blur, and a small code needs its detail. */
const PHOTO_SIDES = [2000, 2800, 1500];

/** Left, right, top and bottom, as shares of a photo. The decoder can mix up the corners of two codes that it sees at once. */
const HALVES = [
  [0, 0, 0.58, 1],
  [0.42, 0, 0.58, 1],
  [0, 0, 1, 0.58],
  [0, 0.42, 1, 0.58],
] as const;

/** Every code that can be made out. */
export async function scanPhoto(photo: Blob): Promise<string[]> {
  const image = await createImageBitmap(photo).catch(() => null);
  if (!image) return [];
  const [{ width, height }, draw] = [image, createEasel()];
  function read(
    side: number,
    [x, y, across, down]: readonly [number, number, number, number] = [0, 0, 1, 1],
  ): string[] {
    const picture = draw(image as ImageBitmap, new DOMRect(x * width, y * height, across * width, down * height), side);
    return picture ? codesIn(picture) : [];
  }
  const whole = PHOTO_SIDES.reduce<string[]>((texts, side) => (texts.length ? texts : read(side)), []);
  const texts = whole.length ? whole : HALVES.flatMap((half) => read(1500, half));
  image.close();
  return [...new Set(texts)];
}

const PAUSE_MS = 60;
/** The decoder misses a corner square at one size that it finds at another, so they take turns. */
const VIDEO_SIDES = [1450, 2000, 1280, 1700];

/** Shows the back camera in `video`, and reports each code that it sees, until its owner is gone. */
export function createScanner(video: HTMLVideoElement, onCode: (text: string) => void, onRefused: () => void): void {
  const open = async (): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } },
    });
  let stream: Promise<MediaStream | void> = Promise.resolve();
  let isWanted = true;
  const stop = (opened: MediaStream | void): void => opened?.getTracks().forEach((track) => track.stop());

  /** A call, another app or the lock screen can take the camera away. It comes back only if it is asked for again. */
  function ensureCamera(): void {
    stream = stream.then(async (old) => {
      const isLive = old?.getTracks().some(({ readyState, muted }) => readyState === 'live' && !muted);
      if (isLive || !isWanted || document.hidden) return old;
      stop(old);
      return open().then((opened) => {
        for (const track of opened.getTracks()) track.addEventListener('ended', ensureCamera);
        return (video.srcObject = opened);
      }, onRefused);
    });
  }
  ensureCamera();
  onVisible(ensureCamera);

  const draw = createEasel();
  let misses = 0;
  // A size that works is kept for the next part of a loop.
  function scan(): void {
    const side = VIDEO_SIDES[misses % VIDEO_SIDES.length] ?? 0;
    const picture = draw(video, new DOMRect(0, 0, video.videoWidth, video.videoHeight), side);
    const text = picture && codeIn(picture);
    timer = setTimeout(scan, PAUSE_MS);
    if (text) onCode(text);
    else misses++;
  }
  let timer = setTimeout(scan, PAUSE_MS);

  onCleanup(() => {
    isWanted = false;
    clearTimeout(timer);
    void stream.then(stop);
  });
}
