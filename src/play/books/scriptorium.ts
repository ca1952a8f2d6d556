import { readingObjections } from '../../rules/books/languages';
import { campaignObjections, type Libram, prerequisiteObjections } from '../../rules/books/libram';
import { isMinimum, prerequisiteCount } from '../../rules/books/path';
import { asMageFor } from '../../rules/books/power';
import { type Craft, craftSkill, type Price, priceOf, writingTarget } from '../../rules/books/writing';
import type { Settings } from '../../rules/settings';
import { knownSpell, type Sheet, spellLevel } from '../../rules/sheet';
import { type Figure, figure } from '../../rules/working';
import type { Writing } from '../model/books';
import type { Scene } from '../model/campaign';
import type { Objection } from '../model/objections';
import type { FrozenFigures } from '../model/task';
import { readerOf } from './shelf';

/** What is to be written, and by whom. */
export type Commission = Pick<Writing, 'libram' | 'copy' | 'scribe'>;

const craftOf = (sheet: Sheet, { scribe, libram }: Commission): Craft =>
  scribe ?? { ...sheet.skills, spellSkill: spellLevel(sheet, libram.spell) };

/** A book is written in its writer's native language, unless another is chosen. */
export const languageOf = ({ languages }: Sheet, { libram }: Commission): string =>
  libram.language || (languages.find(({ level }) => level === 'native')?.name ?? '');

/** Where the GM waives a missing skill, IQ − 5 stands in for it. */
export const finalRoll = ({ sheet, settings }: FrozenFigures, commission: Commission): Figure =>
  writingTarget(craftOf(sheet, commission), commission.copy, settings, sheet.iq - 5) ?? figure();

/** Null for a book whose path is unknown, until its count is told. */
export function priceFor(
  { spell, path }: Pick<Libram, 'spell' | 'path'>,
  settings: Settings,
  wage = settings.wage,
): Price | null {
  const prerequisites = prerequisiteCount(path);
  return prerequisites === null
    ? null
    : { ...priceOf(prerequisites, spell, { ...settings, wage }), atLeast: isMinimum(path) };
}

/** A hired scribe's pay for so many days, at today's prices. */
export const wagesFor = ({ scribe }: Writing, days: number, settings: Settings): number =>
  Math.round((scribe?.wage ?? 0) * days * settings.rarityMultiplier);

/** A hired scribe is taken to read the language and to know the path: that is what they were hired for. */
export function writingObjections(scene: Scene, commission: Commission, unfitLanguage = false): Objection[] {
  const { sheet } = scene.caster;
  const { settings } = scene.campaign.header;
  const { libram, copy, scribe } = commission;
  const craft = craftOf(sheet, commission);
  const writer = scribe?.name ?? sheet.name;
  const skill = craftSkill(craft, copy, settings);
  const enchantment = settings.writingEnchantment;
  const lacksEnchantment = enchantment && !(scribe ? scribe.knowsEnchantment : knownSpell(sheet, enchantment));
  return [
    ...(craft.spellSkill === null ? [{ is: 'writer-lacks-spell', writer, spell: libram.spell.name } as const] : []),
    ...(scribe
      ? []
      : [
          ...readingObjections(sheet, libram.language),
          ...prerequisiteObjections(asMageFor(readerOf(scene), libram.spell), libram.spell, libram.path),
        ]),
    ...(skill.level === null ? [{ is: 'writer-lacks-skill', copying: copy ? skill.name : null } as const] : []),
    ...(copy && libram.quality === 'unusable' ? [{ is: 'unusable-original' } as const] : []),
    ...(unfitLanguage ? [{ is: 'unfit-language' } as const] : []),
    ...(lacksEnchantment ? [{ is: 'writer-lacks-enchantment', enchantment } as const] : []),
    ...campaignObjections(libram.spell, settings),
  ];
}
