import { castingObjections, type Mana } from '../mana';
import { knownSpell, type Power, type Sheet } from '../sheet';
import { fold } from '../words';
import type { BookSpell } from './spell';

// A caster's talent for a spell is the trait that its power source names.

export const MAGERY = 'Magery';

export const powersOf = ({ magery, mageryLimit, powers }: Sheet): Power[] => [
  ...(magery === null ? [] : [{ name: MAGERY, level: magery, limit: mageryLimit }]),
  ...powers,
];

const GRANTED = /cleric|divine|holy|druid|nature|shaman|priest/;

function isNamedBy({ source }: BookSpell, { name }: Power): boolean {
  const [from, power] = [fold(source), fold(name)];
  if (!from || from === 'arcane') return power.includes('magery');
  return power.includes(from.slice(0, 4)) || power.includes(GRANTED.test(from) ? 'investiture' : 'magery');
}

/** A limit to one college can be judged. For any other, it is the player who says when it does not count. */
function reaches({ limit }: Power, { colleges }: BookSpell): boolean {
  const text = fold(limit);
  return !/one college\W+\w/.test(text) || !colleges.length || colleges.some((college) => text.includes(fold(college)));
}

/** `picked` is a power's name, or empty for none. Left null, it is the best that fits; for a spell that the caster knows, any that they have. */
export function powerFor(sheet: Sheet, spell: BookSpell, picked: string | null = null): Power | undefined {
  if (picked !== null) return powersOf(sheet).find(({ name }) => name === picked);
  const powers = powersOf(sheet).sort((a, b) => b.level - a.level);
  const reaching = powers.filter((power) => reaches(power, spell));
  return (
    reaching.find((power) => isNamedBy(spell, power)) ??
    (powers.length && knownSpell(sheet, spell.name) ? (reaching[0] ?? powers[0]) : undefined)
  );
}

/** The sheet as the rules of casting see it for this spell: whoever has its power counts as a mage. */
export const asMageFor = (sheet: Sheet, spell: BookSpell, picked: string | null = null): Sheet => ({
  ...sheet,
  magery: powerFor(sheet, spell, picked)?.level ?? null,
});

const REIMPORT =
  'This sheet was imported with no Magery or other power. If the character has one, import the sheet again.';

/** A caster whose file gave them spells, but nothing to cast them with, is told how to mend that. */
export function powerObjections(sheet: Sheet, magery: number | null, mana: Mana): string[] {
  const isShort =
    mana !== 'none' && !powersOf(sheet).length && sheet.spells.some(({ spell }) => spell.imported !== null);
  return castingObjections(magery, mana).map((objection) => (isShort ? `${objection} ${REIMPORT}` : objection));
}
