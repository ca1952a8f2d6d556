import decodeQR from 'qr/decode.js';
import { onCleanup } from 'solid-js';

function decoded(source: CanvasImageSource, width: number, height: number, longestSide: number): string | null {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  try {
    context?.drawImage(source, 0, 0, canvas.width, canvas.height);
    return context && decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
  } catch {
    return null; // The decoder throws when it finds nothing.
  }
}

/** Null when no code can be made out. A photo of a screen often reads better small, so several sizes are tried. */
export async function scanPhoto(photo: Blob): Promise<string | null> {
  const image = await createImageBitmap(photo).catch(() => null);
  if (!image) return null;
  return [1200, 700, 2400].reduce<string | null>(
    (found, size) => found ?? decoded(image, image.width, image.height, size),
    null,
  );
}

const FRAME_MS = 200;

/** Shows the back camera in `video`, and reports each code that it sees, until its owner is gone. */
export function createScanner(video: HTMLVideoElement, onCode: (text: string) => void, onRefused: () => void): void {
  const open = async (): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
  const stream = open().then((opened) => (video.srcObject = opened), onRefused);
  const timer = setInterval(() => {
    const text = video.videoWidth ? decoded(video, video.videoWidth, video.videoHeight, 1280) : null;
    if (text) onCode(text);
  }, FRAME_MS);
  onCleanup(() => {
    clearInterval(timer);
    void stream.then((opened) => opened?.getTracks().forEach((track) => track.stop()));
  });
}
