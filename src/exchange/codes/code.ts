import { base32nopad } from '@scure/base';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Outgoing } from '../../play/hand-over/outgoing';
import { itemsOf, MOST_ITEMS, type Parcel } from '../../play/model/parcel';
import { FORMAT } from '../../play/history/game';
import { migrated } from '../../migrations/chain';
import { checksum, grouped } from '../../rules/words';
import { jsonOf, textOf } from '../documents';
import { parcel as parcelSchema } from '../schemas/records';
import { parsed, Unreadable } from '../unreadable';
import { DICTIONARIES } from './dictionaries';

// A code is INKCAST<format>:<base 32 of a checksum and deflated JSON>. — all in the compact alphabet of QR codes.

export const LARGEST_PARCEL = 2 * 1024 * 1024;

export const tooLarge = (): Unreadable =>
  new Unreadable('That is more than the 2 MB that a code can hold. Move it as a backup instead.');

export const tooNew = (): Unreadable =>
  new Unreadable('That code is from a newer Inkcast. Go online, update Inkcast, and try it again.');

const dictionaryOf = (format: number): Uint8Array => strToU8(DICTIONARIES[format - 1] ?? '');

/** The envelope around a parcel’s JSON. */
export function sealed(json: string, format = FORMAT): string {
  const packed = deflateSync(strToU8(json), { level: 9, dictionary: dictionaryOf(format) });
  const bytes = new Uint8Array(packed.length + 4);
  new DataView(bytes.buffer).setUint32(0, checksum(packed));
  bytes.set(packed, 4);
  return `INKCAST${format}:${base32nopad.encode(bytes)}.`;
}

/** Why a parcel cannot go as one code, if it has too many items. */
export function excessIn(parcel: Parcel): string | undefined {
  const { length } = itemsOf(parcel);
  if (length <= MOST_ITEMS) return undefined;
  return `One code holds at most ${grouped(MOST_ITEMS)} items, and this has ${grouped(length)}. Hand it out as smaller packs.`;
}

export function encode(parcel: Outgoing): string {
  const excess = excessIn(parcel);
  if (excess) throw new Unreadable(excess);
  // The schema puts the keys in the dictionary's order, and drops any that do not belong.
  const json = JSON.stringify(parsed(parcelSchema, parcel, parcel.kind));
  if (strToU8(json).length > LARGEST_PARCEL) throw tooLarge();
  return sealed(json);
}

/** Unpacks a little at a time, so that a code past the limit is refused before it has filled the memory. */
function unpacked(packed: Uint8Array, format: number): Uint8Array {
  const all = new Uint8Array(LARGEST_PARCEL);
  let size = 0;
  const inflate = new Inflate({ dictionary: dictionaryOf(format) }, (chunk) => {
    if (size + chunk.length > LARGEST_PARCEL) throw tooLarge();
    all.set(chunk, size);
    size += chunk.length;
  });
  for (let from = 0; from < packed.length; from += 1024)
    inflate.push(packed.subarray(from, from + 1024), from + 1024 >= packed.length);
  return all.subarray(0, size);
}

/** Whether the schema has dropped a key that the code holds. */
const lostKey = (held: unknown, read: unknown): boolean =>
  typeof held === 'object' &&
  held !== null &&
  typeof read === 'object' &&
  read !== null &&
  Object.entries(held).some(
    ([key, value]) => !Object.hasOwn(read, key) || lostKey(value, (read as Record<string, unknown>)[key]),
  );

/** A word where the schema lists the words that it knows: a kind, a form, an effect or an option. */
const isUnknownWord = ({ type, input, issues }: v.BaseIssue<unknown>): boolean =>
  (['variant', 'picklist', 'literal'].includes(type) && typeof input === 'string') ||
  Boolean(issues?.some(isUnknownWord));

/** Its checksum holds, so whatever this build does not know in it was put there by a later one. */
function parcelIn(format: number, json: unknown): Parcel {
  const [held] = migrated(format, { parcels: [json] }).parcels;
  const read = v.safeParse(parcelSchema, held);
  if (read.success ? format === FORMAT && lostKey(held, read.output) : read.issues.some(isUnknownWord)) throw tooNew();
  return read.success ? read.output : parsed(parcelSchema, held, 'code');
}

/** What a whole body holds. Words run on into a code that has lost its full stop, so its checksum says where it ends. */
export function packedIn(body: string): Uint8Array | undefined {
  const [letters = ''] = /^[A-Z2-7]*/.exec(body) ?? [];
  const padded = letters.padEnd(8 * Math.ceil(letters.length / 8), 'A');
  const bytes = base32nopad.decode(padded).subarray(0, Math.floor((letters.length * 5) / 8));
  if (bytes.length < 4) return undefined;
  const [wanted, rest] = [new DataView(bytes.buffer, bytes.byteOffset).getUint32(0), bytes.subarray(4)];
  let [hash, length] = [checksum([]), 0];
  rest.forEach((byte, index) => {
    hash = checksum([byte], hash);
    if (hash === wanted) length = index + 1;
  });
  return length ? rest.subarray(0, length) : undefined;
}

/** Opens one code, given as its two parts. */
export function opened(format: number, body: string): Parcel {
  if (format > FORMAT) throw tooNew();
  try {
    const packed = packedIn(body);
    if (packed) return parcelIn(format, jsonOf(textOf(unpacked(packed, format))));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
  }
  throw new Unreadable('The code is damaged or cut off. Scan it again, or copy all of it, up to its full stop.');
}
