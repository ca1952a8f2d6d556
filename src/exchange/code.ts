import { base32nopad } from '@scure/base';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { FORMAT } from '../play/game';
import { migrated } from '../play/migrations/chain';
import type { Parcel } from '../play/parcel';
import { checksum } from '../rules/words';
import { jsonOf, textOf } from './documents';
import { parcel as parcelSchema } from './schemas/records';
import { parsed, Unreadable } from './unreadable';

// A code is INKCAST<format>:<base 32 of a checksum and deflated JSON>. — all in the compact alphabet of QR codes.

const LARGEST_PARCEL = 2 * 1024 * 1024;

/** Primes the compression with what every parchment and libram says. Part of the format: never change it. */
const DICTIONARY = strToU8(
  '{"kind":"libram","libram":{"id":"","spell":{"name":"","classes":["Regular"],"colleges":[],"veryHard":false,"magery":null,"cost":,"maxCost":null,"seconds":,"duration":null,"maintenance":null,"resistedBy":"","damage":null,"printed":{"cost":"","time":"1 sec","duration":"1 min","maintenance":"-"}},"path":{"spells":[],"quotas":[{"kind":"college","match":"","amount":}],"traits":["Magery 1"],"count":null},"writerSkill":15,"language":"","quality":"sound","materials":"","price":null,"maker":null,"passes":0}}' +
    '{"kind":"parchment","parchment":{"id":"","spell":{"id":"","name":"","kind":"parchment","lexicon":{"id":"common-words","name":"Common words"},"symbols":[{"id":"","name":"","glyph":""},{"id":"","name":"","glyph":""}],"trigger":"","pricing":{"typed":{"first":,"perLevel":null},"build":null},"behaviour":{"aimed":{"maxYards":100},"resisted":null,"damaging":null,"followUp":null,"lasting":{"seconds":180,"grants":"+# ","perLevel":1}},"notes":"","level":1},"maker":{"id":"","name":""},"passes":0}}',
);

const tooLarge = (): Unreadable =>
  new Unreadable('That is more than the 2 MB that a code can hold. Move it as a backup instead.');

/** The envelope around a parcel’s JSON. */
export function sealed(json: string, format = FORMAT): string {
  const packed = deflateSync(strToU8(json), { level: 9, dictionary: DICTIONARY });
  const bytes = new Uint8Array(packed.length + 4);
  new DataView(bytes.buffer).setUint32(0, checksum(packed));
  bytes.set(packed, 4);
  return `INKCAST${format}:${base32nopad.encode(bytes)}.`;
}

export function encode(parcel: Parcel): string {
  // The schema puts the keys in the dictionary's order, and drops any that do not belong.
  const json = JSON.stringify(parsed(parcelSchema, parcel, parcel.kind));
  if (strToU8(json).length > LARGEST_PARCEL) throw tooLarge();
  return sealed(json);
}

/** Unpacks a little at a time, so that a code past the limit is refused before it has filled the memory. */
function unpacked(packed: Uint8Array): Uint8Array {
  const all = new Uint8Array(LARGEST_PARCEL);
  let size = 0;
  const inflate = new Inflate({ dictionary: DICTIONARY }, (chunk) => {
    if (size + chunk.length > LARGEST_PARCEL) throw tooLarge();
    all.set(chunk, size);
    size += chunk.length;
  });
  for (let from = 0; from < packed.length; from += 1024)
    inflate.push(packed.subarray(from, from + 1024), from + 1024 >= packed.length);
  return all.subarray(0, size);
}

/** Finds the code in a message, whatever has happened to its letter case and line breaks. */
export function decode(message: string): Parcel {
  if (message.length > 2 * LARGEST_PARCEL) throw tooLarge();
  const [, format, body = ''] =
    /INKCAST(\d+):([A-Z\d]*)/.exec(message.replace(/[\s>\u00ad\u200b-]/g, '').toUpperCase()) ?? [];
  if (!format) throw new Unreadable('That is not an Inkcast code. One starts with INKCAST, a number and a colon.');
  if (Number(format) > FORMAT)
    throw new Unreadable('That code is from a newer Inkcast. Go online, accept the update, and try it again.');
  try {
    const bytes = base32nopad.decode(body);
    const packed = bytes.subarray(4);
    if (new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) === checksum(packed))
      return parsed(
        parcelSchema,
        migrated(Number(format), { parcels: [jsonOf(textOf(unpacked(packed)))] }).parcels[0],
        'code',
      );
  } catch (error) {
    if (error instanceof Unreadable) throw error;
  }
  throw new Unreadable('The code is damaged or cut off. Scan it again, or copy all of it, up to its full stop.');
}
