import type { Mana } from '../mana';
import type { RuleObjection } from '../objections';
import type { Settings } from '../settings';
import { type Sheet, withoutRepeats } from '../sheet';
import { fold, listed, type Named } from '../words';
import { judgePath, partsThatAre } from './judge-path';
import { readingObjections } from './languages';
import { isUnlisted, unknownPath } from './path';
import type { Path } from './path-shape';
import { asMageFor, powerObjections } from './power';
import { blankBookSpell, type BookSpell, grimoireObjections } from './spell';

export const QUALITIES = ['sound', 'masterwork', 'unusable', 'flawed', 'unknown'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Libram {
  id: string;
  /** What is on its spine; empty for none. */
  title: string;
  spell: BookSpell;
  path: Path;
  /** Null when the GM keeps it secret. */
  writerSkill: number | null;
  /** Empty for its reader's own. */
  language: string;
  quality: Quality;
  materials: string;
  /** Null for the price that the rules give. */
  price: number | null;
  maker: Named | null;
  /** Goes up each time that it changes hands. */
  revision: number;
}

export const blankLibram = (id: string): Libram => ({
  id,
  title: '',
  spell: blankBookSpell(),
  path: unknownPath(),
  writerSkill: null,
  language: '',
  quality: 'sound',
  materials: '',
  price: null,
  maker: null,
  revision: 0,
});

/** What a form opens with: nothing is assumed of its spell, not even its class. */
export const unfilledLibram = (): Libram => ({ ...blankLibram('new'), spell: { ...blankBookSpell(), classes: [] } });

export const isSecret = (libram: Libram): boolean => libram.writerSkill === null || libram.quality === 'unknown';

export function prerequisiteObjections(sheet: Sheet, spell: BookSpell, path: Path): RuleObjection[] {
  const lacksMagery = spell.magery !== null && (sheet.magery ?? -1) < spell.magery;
  const missing = partsThatAre('missing', judgePath(sheet, path, spell));
  return [
    ...(lacksMagery ? [{ is: 'needs-magery', level: spell.magery ?? 0 } as const] : []),
    ...(missing.length ? [{ is: 'lacks-path', missing } as const] : []),
  ];
}

/** What the app cannot judge of a path. It never bars. */
export function prerequisiteQuestions(sheet: Sheet, { spell, path }: Pick<Libram, 'spell' | 'path'>): RuleObjection[] {
  const open = partsThatAre('ask', judgePath(sheet, path, spell));

  return open.length ? [{ is: 'doubtful-path', open, unlisted: isUnlisted(path) }] : [];
}

export const castQuestions = (sheet: Sheet, libram: Libram): RuleObjection[] =>
  libram.quality === 'masterwork' ? [] : prerequisiteQuestions(sheet, libram);

const namesIn = (text: string): string[] =>
  text
    .split(/[,;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);

/** The colleges and spells in the GM's limits that a library does not have, which are likely to be slips. */
export function unknownLimits(library: BookSpell[], { onlyColleges, onlySpells }: Settings): string[] {
  const lacking = (text: string, present: string[]): string[] => {
    const folded = new Set(present.map(fold));
    return namesIn(text).filter((name) => !folded.has(fold(name)));
  };
  const unknown = [
    ...lacking(
      onlyColleges,
      library.flatMap(({ colleges }) => colleges),
    ),
    ...lacking(
      onlySpells,
      library.map(({ name }) => name),
    ),
  ];
  return library.length && unknown.length ? [`Not in your libraries: ${listed(unknown)}. Check the spelling.`] : [];
}

export function campaignObjections(spell: BookSpell, settings: Settings): RuleObjection[] {
  const colleges = namesIn(settings.onlyColleges).map(fold);
  const spells = namesIn(settings.onlySpells).map(fold);
  const allowed =
    colleges.length + spells.length === 0 ||
    spells.includes(fold(spell.name)) ||
    spell.colleges.some((college) => colleges.includes(fold(college)));
  return allowed ? grimoireObjections(settings, spell) : [{ is: 'spell-not-allowed' }];
}

export const bookObjections = (sheet: Sheet, libram: Libram): RuleObjection[] => [
  ...(libram.quality === 'unusable' ? [{ is: 'unusable-book' } as const] : []),
  ...readingObjections(sheet, libram.language),
];

/** Why this caster cannot cast from the libram here; empty when they can.  */
export function castObjections(sheet: Sheet, libram: Libram, mana: Mana, settings: Settings): RuleObjection[] {
  const mage = asMageFor(sheet, libram.spell);
  return [
    ...bookObjections(sheet, libram),
    ...powerObjections(sheet, mage.magery, mana),
    ...(libram.quality === 'masterwork' ? [] : prerequisiteObjections(mage, libram.spell, libram.path)),
    ...campaignObjections(libram.spell, settings),
  ];
}

/** Where librams are the only way to cast, owning one that one may cast counts as knowing its spell. */
export function withShelf(sheet: Sheet, shelf: Libram[], settings: Settings): Sheet {
  if (!settings.libramsOnly) return sheet;
  const opened = new Set(shelf.filter((libram) => !castObjections(sheet, libram, 'high', settings).length));
  if (!opened.size) return sheet;
  const spells = withoutRepeats([
    ...sheet.spells,
    ...[...opened].map(({ id, spell, path }) => ({ id, spell, path, level: 0 })),
  ]);
  return withShelf(
    { ...sheet, spells },
    shelf.filter((libram) => !opened.has(libram)),
    settings,
  );
}
