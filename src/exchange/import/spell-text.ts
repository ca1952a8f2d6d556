import { withEffects } from '../../rules/books/effects';
import { blankBookSpell, type BookSpell, wordingOf } from '../../rules/books/spell';
import { few } from '../../rules/words';
import { readClass } from './spell-class';
import { readWeapon, type WeaponText } from './spell-weapon';

/** A spell's details as its file words them. */
export interface SpellText
  extends
    Pick<BookSpell, 'name' | 'colleges' | 'veryHard' | 'magery' | 'cost' | 'maintenance' | 'time' | 'duration'>,
    Partial<Pick<BookSpell, 'tags' | 'source' | 'reference' | 'notes'>> {
  spellClass: string;
  resist: string;
  weapons: WeaponText[];
}

export function spellFromText({ spellClass, resist, weapons, ...text }: SpellText): BookSpell {
  const { classes, unreadClass, resistedBy } = readClass(spellClass);
  const read = weapons.map((weapon) => readWeapon(weapon, classes));
  const printed = {
    ...blankBookSpell(),
    ...text,
    name: text.name || 'Unnamed spell',
    classes,
    unreadClass,
    resistedBy: /^(none|-)$/i.test(resist) ? '' : resist || resistedBy,
    imported: wordingOf(text),
  };
  return withEffects(printed, read.find(({ damage }) => damage) ?? read[0]);
}

/** For spells, by name, that ask for Magery or anything else at a level that is not a number. */
export const unreadNumberRemarks = (spells: string[]): string[] =>
  spells.length ? [`A level that is required for ${few(spells)} is not a number. Check it with the GM.`] : [];
