import { encodeQR } from 'qr';

/** What a version 25 code holds. Denser ones are more than a phone's screen and camera can be trusted with. */
const LONGEST = 1853;
/** Up to here there is room for better error correction, within version 15. */
const ROOMY = 600;

/** The dark and light squares, quiet zone included; null for text that is too long to scan. */
export const qrOf = (code: string): boolean[][] | null =>
  code.length > LONGEST ? null : encodeQR(code, 'raw', { ecc: code.length > ROOMY ? 'low' : 'medium', border: 4 });
