import { castingObjections, type Mana } from '../mana';
import type { RuleObjection } from '../objections';
import { knownSpell, type Power, type Sheet } from '../sheet';
import { fold } from '../words';
import { type BookSpell, bookSpellId } from './spell';

// A caster's talent for a spell is the trait that its power source names.

export const MAGERY = 'Magery';

export const powersOf = ({ magery, mageryLimit, powers }: Sheet): Power[] => [
  ...(magery === null ? [] : [{ name: MAGERY, level: magery, limit: mageryLimit }]),
  ...powers,
];

const GRANTED = /cleric|divine|holy|druid|nature|shaman|priest/;

const sourceOf = ({ source }: BookSpell): string => fold(source) || 'arcane';

function isNamedBy(spell: BookSpell, { name }: Power): boolean {
  const [from, power] = [sourceOf(spell), fold(name)];
  if (from === 'arcane') return power.includes('magery');
  return power.includes(from.slice(0, 4)) || power.includes(GRANTED.test(from) ? 'investiture' : 'magery');
}

/** A limit to one college can be judged. For any other, it is the player who says when it does not count. */
function reaches({ limit }: Power, { colleges }: BookSpell): boolean {
  const text = fold(limit);
  return !/one college\W+\w/.test(text) || !colleges.length || colleges.some((college) => text.includes(fold(college)));
}

/** What a pick of power is kept under. A book of a spell that the caster knows shares that spell's. */
export const pickKey = (sheet: Sheet, spell: BookSpell): string =>
  bookSpellId(knownSpell(sheet, spell)?.spell ?? spell);

/**
 * The one answer to "which power?": the player's pick, or else the best that the spell's source names.
 * Sheets often leave a priest's spells marked Arcane, so a caster who knows spells of a source has a power for it.
 */
export function powerFor(sheet: Sheet, book: BookSpell): Power | undefined {
  const known = knownSpell(sheet, book)?.spell;
  const spell = known ?? book;
  const powers = powersOf(sheet).sort((a, b) => b.level - a.level);
  const pick = sheet.powerPicks[bookSpellId(spell)];
  if (pick === '') return undefined;
  const reaching = powers.filter((power) => reaches(power, spell));
  return (
    powers.find(({ name }) => name === pick) ??
    reaching.find((power) => isNamedBy(spell, power)) ??
    (sheet.spells.some((each) => sourceOf(each.spell) === sourceOf(spell)) ? reaching[0] : undefined) ??
    (known && powers[0])
  );
}

/** For a task, whose frozen sheet lacks the other spells that the answer may rest on. */
export const settledPower = (sheet: Sheet, { spell }: { spell: BookSpell }): Pick<Sheet, 'powerPicks'> => ({
  powerPicks: { [pickKey(sheet, spell)]: powerFor(sheet, spell)?.name ?? '' },
});

/** The sheet as the rules of casting see it for this spell: whoever has its power counts as a mage. */
export const asMageFor = (sheet: Sheet, spell: BookSpell): Sheet => ({
  ...sheet,
  magery: powerFor(sheet, spell)?.level ?? null,
});

/** A caster whose file gave them spells, but nothing to cast them with, is told how to mend that. */
export function powerObjections(sheet: Sheet, magery: number | null, mana: Mana): RuleObjection[] {
  const isShort = !powersOf(sheet).length && sheet.spells.some(({ spell }) => spell.imported !== null);
  return castingObjections(magery, mana, isShort);
}
