import { readSeconds } from '../typed';
import { fold } from '../words';
import { matching, notation } from './cost';
import { LONGEST, UNIT } from './timing';

// Reads how long a book spell lasts, from its book's words.

export type Duration =
  /** Instant or permanent: there is nothing to keep track of. */
  | { kind: 'none' }
  | { kind: 'timed'; seconds: number }
  /** `2d days` is two dice of a day each. */
  | { kind: 'rolled'; dice: number; seconds: number }
  /** `byRoll` is for one that its subject can roll to be rid of, against `attribute` if the words name one. */
  | { kind: 'endless'; byRoll: boolean; attribute: string | undefined }
  | { kind: 'unread' };

/** "Until awakened", "Indefinite" and the like, in the languages that libraries are translated into. */
const NO_END =
  /^(until|till?\b|indef|while|as long|unlimited|ate\b(?! \d)|hasta\b(?! \d)|bis\b(?! zu \d)|jusqu|enquanto|mientras|solange|unbestimmt|пока|直到)/;

export const ATTRIBUTE_NAME = /\b(ST|DX|IQ|HT|Will)\b/;

/** A roll of the dice, as against a roll of thunder. */
const DICE_ROLL =
  /\b(st|dx|iq|ht|will|recovery|resistance|successful)\W+(\d+ )?roll\b|\broll (is )?(made|succeeds|against|vs)\b/;

export function readDuration(printed: string): Duration {
  const text = notation(printed).replace(/^up to /i, '');
  // "1 min or until free" is a minute.
  const seconds = readSeconds(text) ?? readSeconds(text.split(/ or |[,;(]/i)[0] ?? '');
  if (seconds && seconds <= LONGEST) return { kind: 'timed', seconds };
  const [dice, unit] = matching(String.raw`([1-9]\d?)d6? ${UNIT}`, text) ?? [];
  const each = unit && readSeconds(`1 ${unit}`);
  if (each && Number(dice) <= 20) return { kind: 'rolled', dice: Number(dice), seconds: each };
  if (NO_END.test(fold(text)))
    return { kind: 'endless', byRoll: DICE_ROLL.test(fold(text)), attribute: ATTRIBUTE_NAME.exec(text)?.[0] };
  return { kind: /^(instant|perm)/i.test(text) ? 'none' : 'unread' };
}
