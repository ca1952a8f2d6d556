import { FORMAT } from '../../play/history/game';
import { itemsOf, MOST_ITEMS, type Parcel } from '../../play/model/parcel';
import { fingerprint, grouped } from '../../rules/words';
import { DEEPEST_BACKUP, jsonOf, textOf } from '../documents';
import { jsonKind, markupKind, refusalOf } from '../file-kinds';
import { messageOf, Unreadable } from '../unreadable';
import { LARGEST_PARCEL, opened, packedIn, tooLarge, tooNew } from './code';
import { LONGEST, TAG_LENGTH } from './qr';

// Finds the codes in whatever chat, mail, a link or the camera has delivered.

const MOST_CODES = 100;

interface Found {
  format: number;
  tag: string;
  /** A whole code is part 1 of 1. */
  number: number;
  of: number;
  body: string;
}

/** Whatever a message adds to a code (quoting, line breaks, invisible marks) lies outside the code's alphabet. */
const bare = (message: string): string =>
  message
    .toUpperCase()
    .replace(/&GT;|<BR ?\/?>|=20/g, '')
    .replaceAll('%3A', ':')
    .replace(/[^A-Z\d:./]/g, '');

const HEAD = /(?=INKCAST\d+[:/])/;
const CODE = /^INKCAST(\d+)(?:\/([A-Z\d]+)\/(\d+)\/(\d+))?:([A-Z\d]*)/;

export const holdsCode = (message: string): boolean => HEAD.test(bare(message));

function foundIn(message: string): Found[] {
  if (message.length > 2 * LARGEST_PARCEL) throw tooLarge();
  const stretches = bare(message).split(HEAD, MOST_CODES + 2);
  if (stretches.length > MOST_CODES + 1)
    throw new Unreadable(`That is more than ${MOST_CODES} codes. Read fewer at once.`);
  return stretches.flatMap((stretch) => {
    const [, format, tag, number = 1, of = 1, body = ''] = CODE.exec(stretch) ?? [];
    return format ? { format: +format, tag: tag ?? body.slice(0, TAG_LENGTH), number: +number, of: +of, body } : [];
  });
}

/** Adds a newly scanned text to those before it. Only the parts of one loop are kept together. */
export function withScanned(before: string, text: string): string {
  const loopOf = (scan: string): string | undefined => CODE.exec(scan)?.[2];
  if (!loopOf(text) || loopOf(text) !== loopOf(before)) return text;
  return before.includes(text) ? before : `${before}\n${text}`;
}

export type Message =
  /** `remarks` tell of other codes in the message that could not be read. */
  | { parcel: Parcel; remarks: string[] }
  /** Only some parts of a loop are in. */
  | { have: number[]; of: number };

/** All parts but the last are of one length, so whatever has run on after one is cut off where that makes the code whole. */
function joined(bodies: string[]): string {
  const [leading, last = ''] = [bodies.slice(0, -1), bodies.at(-1)];
  for (let size = Math.min(LONGEST, ...leading.map(({ length }) => length)); size > LONGEST / 3; size--) {
    const body = leading.map((each) => each.slice(0, size)).join('') + last.slice(0, size);
    if (packedIn(body)) return body;
  }
  return bodies.join('');
}

/** One code, from every copy and part of it. A cut quotation does no harm beside the whole. */
function readCopies(copies: Found[]): Message | Unreadable {
  const parts = new Map(
    copies.filter(({ number, of }) => of > 1 && number >= 1 && number <= of).map((part) => [part.number, part]),
  );
  const [part] = parts.values();
  const inOrder = [...parts.values()].sort((a, b) => a.number - b.number);
  const wholes = copies.filter(({ of }) => of === 1);
  if (part?.of === parts.size) wholes.push({ ...part, body: joined(inOrder.map(({ body }) => body)) });
  if (part && part.format > FORMAT) return tooNew();
  if (part && !wholes.length) return { have: inOrder.map(({ number }) => number), of: part.of };
  let failure = new Unreadable('The code is damaged. Scan it again.');
  for (const { format, body } of wholes)
    try {
      return { parcel: opened(format, body), remarks: [] };
    } catch (error) {
      failure = new Unreadable(messageOf(error));
    }
  return failure;
}

function together(parcels: Parcel[]): Parcel {
  const items = [...new Map(parcels.flatMap(itemsOf).map((item) => [fingerprint(item), item])).values()];
  if (items.length > MOST_ITEMS)
    throw new Unreadable(`Those codes hold more than ${grouped(MOST_ITEMS)} items together. Read them one at a time.`);
  return { kind: 'pack', name: `${parcels.length} codes`, items };
}

export function readMessage(message: string): Message {
  const found = foundIn(message);
  const tags = [...new Set(found.map(({ tag }) => tag))];
  const readings = tags
    .filter((tag) => !tags.some((other) => other !== tag && other.startsWith(tag)))
    .map((tag) => readCopies(found.filter((each) => each.tag === tag)));
  const parcels = readings.flatMap((reading) => ('parcel' in reading ? [reading.parcel] : []));
  const [first = new Unreadable('That is not an Inkcast code. One starts with INKCAST, a number and a colon.')] =
    readings;
  const [parcel, another] = parcels;
  if (!parcel) {
    if (first instanceof Unreadable) throw first;
    return first;
  }
  const remarks = readings.flatMap((reading) =>
    'parcel' in reading
      ? []
      : `Another code in the message was not read. ${'have' in reading ? 'Parts of it are missing.' : reading.message}`,
  );
  return { parcel: another ? together(parcels) : parcel, remarks: [...new Set(remarks)] };
}

/** The text of a file that holds a code, such as a saved message. A code is plain ASCII, so the rest need not be UTF-8. */
export function codeTextOf(bytes: Uint8Array): string {
  const loose = new TextDecoder().decode(bytes).trim();
  if (!/^\{\s*"/.test(loose) && holdsCode(loose)) return loose;
  const text = textOf(bytes);
  const kind = text.startsWith('{') ? jsonKind(jsonOf(text, DEEPEST_BACKUP)) : markupKind(text);
  const advice = kind ? refusalOf(kind).message : 'One starts with INKCAST, a number and a colon.';
  throw new Unreadable(`That is not an Inkcast code. ${advice}`);
}
