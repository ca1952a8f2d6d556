import { encodeQR } from 'qr';

// A code too long for one QR code goes as a loop of parts: INKCAST<format>/<tag>/<number>/<of>:<a stretch of its body>.

/** What version 13 holds with medium error correction. A denser code is not read from 720p video in a dim room. */
export const LONGEST = 483;
const LONGEST_HEAD = 'INKCAST99/ABCDEFG/99/99:.'.length;

/** A body starts with its checksum, which tells the parts of one code from another's. */
export const TAG_LENGTH = 7;
export const MOST_PARTS = 40;

/** The text of each QR code that carries this code; none if there would be too many. */
export function partsOf(code: string): string[] {
  if (code.length <= LONGEST) return [code];
  const [head = '', body = ''] = code.slice(0, -1).split(':');
  const of = Math.ceil(body.length / (LONGEST - LONGEST_HEAD));
  const size = Math.ceil(body.length / of);
  return Array.from(
    { length: of > MOST_PARTS ? 0 : of },
    (_, index) =>
      `${head}/${body.slice(0, TAG_LENGTH)}/${index + 1}/${of}:${body.slice(index * size, (index + 1) * size)}.`,
  );
}

/** The dark and light squares, quiet zone included. */
export const qrOf = (part: string): boolean[][] => encodeQR(part, 'raw', { ecc: 'medium', border: 4 });
