import { onCleanup } from 'solid-js';
import { codeIn } from '../exchange/codes/qr-picture';

function decoded(source: CanvasImageSource, width: number, height: number, longestSide: number): string | null {
  const scale = longestSide / Math.max(width, height);
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context || !canvas.width || !canvas.height) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return codeIn(context.getImageData(0, 0, canvas.width, canvas.height));
}

/** Shrinking evens out noise and blur, and a small code needs its detail. */
const PHOTO_SIDES = [2000, 2800, 1500];

/** Null when no code can be made out. */
export async function scanPhoto(photo: Blob): Promise<string | null> {
  const image = await createImageBitmap(photo).catch(() => null);
  if (!image) return null;
  const text = PHOTO_SIDES.reduce<string | null>(
    (found, side) => found ?? decoded(image, image.width, image.height, side),
    null,
  );
  image.close();
  return text;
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
  const stream = open().then((opened) => (video.srcObject = opened), onRefused);
  let misses = 0;
  // A size that works is kept for the next part of a loop.
  function scan(): void {
    const side = VIDEO_SIDES[misses % VIDEO_SIDES.length] ?? 0;
    const text = video.videoWidth ? decoded(video, video.videoWidth, video.videoHeight, side) : null;
    timer = setTimeout(scan, PAUSE_MS);
    if (text) onCode(text);
    else misses++;
  }
  let timer = setTimeout(scan, PAUSE_MS);
  onCleanup(() => {
    clearTimeout(timer);
    void stream.then((opened) => opened?.getTracks().forEach((track) => track.stop()));
  });
}
