import type { Attribute } from '../../../rules/abilities';
import { withEffects } from '../../../rules/books/effects';
import type { Need } from '../../../rules/books/path-shape';
import type { LibrarySpell } from '../../../rules/books/prerequisites';
import { blankBookSpell, type BookSpell, grimoireId, type SpellClass } from '../../../rules/books/spell';
import { type BookAttack, type BookDamage, newAttack, newDamage } from '../../../rules/books/weapon';
import type { ConditionName } from '../../../rules/effects/condition';
import { newEffect, type SpellEffect } from '../../../rules/effects/table';

// How the grimoire's spells are written down. Cost, time, duration and upkeep are in a book's own notation.

/** A spell by its name, anything else that a path can ask for, or a list of which any one will do. */
type Prerequisite = string | Need | Prerequisite[];

interface Entry
  extends
    Pick<BookSpell, 'cost' | 'time'>,
    Partial<
      Pick<
        BookSpell,
        'duration' | 'maintenance' | 'resistedBy' | 'concentration' | 'veryHard' | 'magery' | 'mostEnergy'
      >
    > {
  /** Regular, unless it says. */
  is?: SpellClass;
  needs?: Prerequisite[];
  damage?: Partial<BookDamage>;
  attack?: Partial<BookAttack>;
  does?: SpellEffect[];
  /** The energy that buys the amounts in `does` once more. */
  per?: number;
}

export const trait = (name: string): Need => ({ requirement: { kind: 'trait', name, level: 0 } });
export const score = (name: string, level: number): Need => ({
  requirement: { kind: 'attributes', names: [name], level },
});

// In a text, # stands for the amount that the energy has bought, and "(s)" for its plural.
export const says = (text: string, perLevel = 1): SpellEffect => newEffect('note', { text, perLevel });
export const grants = (text: string, perLevel = 1, until = ''): SpellEffect =>
  newEffect('lasting', { grants: text, perLevel, until });
export const heals = (perLevel: number): SpellEffect => newEffect('heal', { perLevel });
export const lends = (perLevel: number): SpellEffect => newEffect('energy', { perLevel });
export const holds = (strength: number): SpellEffect => newEffect('bind', { strength });
export const armors = (perLevel: number): SpellEffect => newEffect('armor', { perLevel });
export const lays = (name: ConditionName): SpellEffect => newEffect('condition', { name });
export const changes = (attribute: Attribute, perLevel: number): SpellEffect =>
  newEffect('boost', { attribute, perLevel });
export const adds = (to: SpellEffect<'bonus'>['to'], perLevel: number): SpellEffect =>
  newEffect('bonus', { to, perLevel });

function needOf(prerequisite: Prerequisite): Need {
  if (Array.isArray(prerequisite)) return { any: prerequisite.map(needOf) };
  return typeof prerequisite === 'string' ? { spell: grimoireId(prerequisite) } : prerequisite;
}

/** A spell's id is made of its name, so a name never changes. Each spell follows its college's prerequisites of it. */
export const college = (name: string, entries: [name: string, sentence: string, entry: Entry][]): LibrarySpell[] =>
  entries.map(([spellName, notes, { is = 'Regular', needs = [], damage, attack, does = [], per = null, ...entry }]) => {
    const magery: Need[] = entry.magery
      ? [{ requirement: { kind: 'trait', name: 'Magery', level: entry.magery } }]
      : [];
    const printed: BookSpell = {
      ...blankBookSpell(),
      duration: 'Instant',
      maintenance: '-',
      ...entry,
      id: grimoireId(spellName),
      name: spellName,
      notes,
      classes: [is],
      colleges: [name],
    };
    const spell = withEffects(printed, {
      damage: damage ? newDamage(damage) : null,
      attack: attack ? newAttack(attack) : null,
      own: { effects: does, per },
    });
    return { key: grimoireId(spellName), spell, need: { all: [...magery, ...needs.map(needOf)] } };
  });
