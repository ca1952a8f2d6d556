import decodeQR from 'qr/decode.js';
import { onCleanup } from 'solid-js';

/** One way of looking at a picture: the size of its longest side, and how much of its middle is looked at. */
type Look = [side: number, middle: number];

/** Stretches the picture's greys to run from black to white. In a dim room, too little lies between them for the decoder. */
function stretch({ data }: ImageData): void {
  let [darkest, lightest] = [255, 0];
  for (let index = 1; index < data.length; index += 4 * 97) {
    darkest = Math.min(darkest, data[index] ?? 0);
    lightest = Math.max(lightest, data[index] ?? 0);
  }
  const gain = 255 / Math.max(1, lightest - darkest);
  for (let index = 0; index < data.length; index++) data[index] = ((data[index] ?? 0) - darkest) * gain;
}

function decoded(source: CanvasImageSource, width: number, height: number, [side, middle]: Look): string | null {
  const scale = side / Math.max(width, height);
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return null;
  const margin = (1 - middle) / 2;
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    source,
    margin * width,
    margin * height,
    middle * width,
    middle * height,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  const picture = context.getImageData(0, 0, canvas.width, canvas.height);
  stretch(picture);
  try {
    return decodeQR(picture, { effort: 3, timeLimit: 150 });
  } catch {
    return null; // The decoder throws when it finds nothing.
  }
}

/** Shrinking evens out noise and blur, and a small code needs its detail. */
const PHOTO_LOOKS: Look[] = [
  [1400, 1],
  [2000, 1],
  [900, 1],
  [1700, 0.6],
  [2800, 1],
];

/** Null when no code can be made out. */
export async function scanPhoto(photo: Blob): Promise<string | null> {
  const image = await createImageBitmap(photo).catch(() => null);
  if (!image) return null;
  const text = PHOTO_LOOKS.reduce<string | null>(
    (found, look) => found ?? decoded(image, image.width, image.height, look),
    null,
  );
  image.close();
  return text;
}

const PAUSE_MS = 60;
const VIDEO_LOOKS: [Look, ...Look[]] = [
  [1280, 1],
  [1400, 0.7],
  [900, 1],
];

/** Shows the back camera in `video`, and reports each code that it sees, until its owner is gone. */
export function createScanner(video: HTMLVideoElement, onCode: (text: string) => void, onRefused: () => void): void {
  const open = async (): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } },
    });
  const stream = open().then((opened) => (video.srcObject = opened), onRefused);
  let misses = 0;
  // A look that works is kept for the next part of a loop.
  function scan(): void {
    const look = VIDEO_LOOKS[misses % VIDEO_LOOKS.length] ?? VIDEO_LOOKS[0];
    const text = video.videoWidth ? decoded(video, video.videoWidth, video.videoHeight, look) : null;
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
