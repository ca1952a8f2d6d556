import decodeQR, { type FinderPoints, type Image, type Point } from 'qr/decode.js';

// Finds a QR code in a picture. The decoder alone misses about a third of those that lean away from the camera.

/** Null for none. `onFound` is told where the three corner squares lie, even if the rest cannot be read. */
function decoded(grey: Image, onFound?: (corners: FinderPoints) => void): string | null {
  try {
    return decodeQR(grey, { format: 'I420', timeLimit: Infinity, pointsOnDetect: onFound });
  } catch {
    return null;
  }
}

/** Stretched to run from black to white: in a dim room, too little lies between them. */
function greyOf({ width, height, data }: Image): Image {
  const grey = new Uint8ClampedArray(width * height);
  let lightest = 1;
  for (let index = 1; index < data.length; index += 4 * 97) lightest = Math.max(lightest, data[index] ?? 0);
  for (let index = 0; index < grey.length; index++) grey[index] = ((data[index * 4 + 1] ?? 0) * 255) / lightest;
  return { width, height, data: grey };
}

const SIDE = 400;
const MARGIN = 0.14;

/** The code as seen from straight on, if two of its corners are `right` and `low` times as far off as the third. */
function straightened({ width, data }: Image, { tl, tr, bl }: FinderPoints, right: number, low: number): Image {
  const flat = new Uint8ClampedArray(SIDE * SIDE);
  const at = (index: number): number => data[index] ?? 0;
  const share = (pixel: number): number => (pixel / SIDE) * (1 + 2 * MARGIN) - MARGIN;
  for (let index = 0; index < flat.length; index++) {
    const [u, v] = [share(index % SIDE), share(Math.floor(index / SIDE))];
    const [a, b, c] = [1 - u - v, right * u, low * v];
    const x = (a * tl.x + b * tr.x + c * bl.x) / (a + b + c);
    const y = (a * tl.y + b * tr.y + c * bl.y) / (a + b + c);
    const [from, dx, dy] = [Math.floor(y) * width + Math.floor(x), x % 1, y % 1];
    const [upper, lower] = [
      at(from) * (1 - dx) + at(from + 1) * dx,
      at(from + width) * (1 - dx) + at(from + width + 1) * dx,
    ];
    flat[index] = upper * (1 - dy) + lower * dy;
  }
  return { width: SIDE, height: SIDE, data: flat };
}

/** With one corner square missed, the decoder offers some blot in its place. */
function couldBeSquare({ tl, tr, bl }: FinderPoints): boolean {
  const between = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const side = between(tr, bl) / Math.SQRT2;
  return [tr, bl].every((corner) => Math.abs(between(tl, corner) / side - 1) < 0.2);
}

/** Up to about 25° either way, the likeliest first. */
const DEPTHS = [1, 1.06, 0.94, 1.12, 0.89];
const LEANS = DEPTHS.flatMap((right) => DEPTHS.map((low) => [right, low] as const)).sort(
  (a, b) => Math.hypot(a[0] - 1, a[1] - 1) - Math.hypot(b[0] - 1, b[1] - 1),
);

function found(grey: Image): { text: string; corners: FinderPoints } | null {
  let corners: FinderPoints | undefined;
  let text = decoded(grey, (seen) => (corners = seen));
  for (const [right, low] of LEANS)
    if (corners && couldBeSquare(corners)) text ??= decoded(straightened(grey, corners, right, low));
  return text === null || !corners ? null : { text, corners };
}

/** `picture` is RGBA. */
export const codeIn = (picture: Image): string | null => found(greyOf(picture))?.text ?? null;

/** Paints over a code that has been read, so that the decoder goes on to the next. */
function blot({ width, height, data }: Image, { tl, tr, bl }: FinderPoints): void {
  const step = 0.5 / Math.max(Math.hypot(tr.x - tl.x, tr.y - tl.y), Math.hypot(bl.x - tl.x, bl.y - tl.y));
  for (let u = -MARGIN; u < 1 + MARGIN; u += step)
    for (let v = -MARGIN; v < 1 + MARGIN; v += step) {
      const x = Math.round(tl.x + u * (tr.x - tl.x) + v * (bl.x - tl.x));
      const y = Math.round(tl.y + u * (tr.y - tl.y) + v * (bl.y - tl.y));
      if (x >= 0 && x < width && y >= 0 && y < height) data[y * width + x] = 255;
    }
}

const MOST_CODES = 6;

/** Every code in an RGBA picture. */
export function codesIn(picture: Image): string[] {
  const grey = greyOf(picture);
  const texts = new Set<string>();
  for (let tries = 0, code = found(grey); code && tries < MOST_CODES; tries++, code = found(grey)) {
    texts.add(code.text);
    blot(grey, code.corners);
  }
  return [...texts];
}
