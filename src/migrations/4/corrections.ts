import { fold, listed } from '../helpers';
import type { Around } from '../converters';
import { type BookSpell3, type Effect, isJet } from './effects';
import type { Converters4 } from './format-3';
import { readDamageType, readDuration } from './notation';
import { allUnder } from './custom-effects';
import { traitIn } from './actors';
// Names, for the journal, whatever a corrected rule changes in a campaign.

interface SymbolSpell3 {
  name: string;
  form: { effects?: Effect[] };
}

type Spell3 = SymbolSpell3 | BookSpell3;

/** Every spell that the campaign holds, in any of its records. */
function spellsIn({ casters, librams, writings, spells, ...others }: Around): Spell3[] {
  const { loot, places } = others as { loot?: unknown; places?: unknown };
  const all = [...spells, ...allUnder('spell', [casters, librams, writings, loot, places])];
  return all.filter((each) => typeof each === 'object' && each && ('form' in each || 'classes' in each)) as Spell3[];
}

const effectsIn = (spell: Spell3): Effect[] =>
  'form' in spell ? (spell.form.effects ?? []) : spell.damage ? [{ kind: 'damage', ...spell.damage }] : [];

const wasMisread = ({ kind, type }: Effect): boolean => {
  const read = readDamageType(String(type)).type;
  return kind === 'damage' && read !== 'other' && !fold(String(type)).includes(read);
};

const hasModifier = (spell: Spell3): boolean =>
  (allUnder('modifiers', spell) as ({ name?: string } | null)[]).some((each) =>
    /^(malediction|no wounding|cyclic|jet$|cosmic.*(irresistible|ignore))/.test(fold(each?.name ?? '')),
  );

const CHANGES: [applies: (spell: Spell3) => boolean, what: string][] = [
  [
    (spell) => 'form' in spell && effectsIn(spell).some(wasMisread),
    'An abbreviated damage type now wounds as it should',
  ],
  [
    (spell) => 'form' in spell && hasModifier(spell),
    'Malediction, Cosmic, No Wounding, Cyclic and Jet now take effect',
  ],
  [
    (spell) => effectsIn(spell).some(({ armorDivisor }) => Number(armorDivisor) < 1),
    'DR 0 now stops 1 point of damage whose armor divisor is below 1',
  ],
  [(spell) => 'classes' in spell && isJet(spell), 'A jet now has a reach, and no penalty for range'],
  [
    (spell) => 'classes' in spell && /\broll\b/i.test(spell.duration) && readDuration(spell.duration).byRoll === false,
    'A duration that speaks of no dice now offers no roll',
  ],
];

function notes(around: Around): string[] {
  const spells = spellsIn(around);
  const sheets = allUnder('sheet', around.casters) as { name: string; traits?: string[] }[];
  // Every imported sheet lists its ST, which changes no HT roll.
  const hardy = sheets.filter(({ traits = [] }) => traits.flatMap(traitIn).some(([trait]) => trait !== 'st'));
  return [
    ...CHANGES.map(([applies, what]) => [what, spells.filter(applies)] as const),
    ['Pain thresholds, Fit, Hard to Kill and Hard to Subdue now count in HT rolls', hardy] as const,
  ].flatMap(([what, named]) =>
    named.length ? `${what}: ${listed([...new Set(named.map(({ name }) => name))])}.` : [],
  );
}

export const corrections4: Converters4 = { notes };
