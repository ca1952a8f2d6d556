import { longDistanceLine } from '../distance';
import { type Line, modifier } from '../working';
import { type BookSpell, isAimed, isOfClass } from './spell';

// What the subject of a book spell changes in its casting.

/** Each of these is for one occasion. */
export interface SubjectDetails {
  /** Its size modifier. */
  size: number;
  magicResistance: number;
  /** Neither seen nor touched. */
  unseen: boolean;
  /** In yards, to what an Information spell seeks. */
  distance: number;
}

export const PLAIN_SUBJECT: SubjectDetails = { size: 0, magicResistance: 0, unseen: false, distance: 0 };

/** Which details count for a spell. */
export function detailsThatCount(spell: BookSpell, onSelf: boolean): Record<keyof SubjectDetails, boolean> {
  const onArea = isOfClass(spell, 'Area');
  const onAnother = !isAimed(spell) && !onArea && !onSelf;
  const regular = onAnother && isOfClass(spell, 'Regular');
  return {
    // A cost that is given by size has counted it already.
    size: regular && !/\bSM\b/i.test(spell.cost),
    magicResistance: onAnother || (onArea && Boolean(spell.resistedBy)),
    unseen: regular,
    distance: isOfClass(spell, 'Information'),
  };
}

/** The details as they count: one that does not is as a plain subject's. */
export function countedDetails(spell: BookSpell, onSelf: boolean, details: SubjectDetails): SubjectDetails {
  const counts = detailsThatCount(spell, onSelf);
  return {
    size: counts.size ? details.size : 0,
    magicResistance: counts.magicResistance ? details.magicResistance : 0,
    unseen: counts.unseen && details.unseen,
    distance: counts.distance ? details.distance : 0,
  };
}

/** How many times over a spell costs, to cast and to keep up. */
export const sizeFactor = ({ size }: SubjectDetails): number => 1 + Math.max(0, size);

export const subjectLines = (spell: BookSpell, { magicResistance, unseen, distance }: SubjectDetails): Line[] => [
  modifier('Neither seen nor touched', unseen ? -5 : 0, 'range'),
  modifier('Magic Resistance', isOfClass(spell, 'Area') ? 0 : -magicResistance, 'resisting'),
  longDistanceLine(distance),
];

/** What Magic Resistance adds to the subject's roll. */
export const resistanceBonus = (spell: BookSpell, { magicResistance }: SubjectDetails): number =>
  magicResistance * (isOfClass(spell, 'Area') ? 2 : 1);
