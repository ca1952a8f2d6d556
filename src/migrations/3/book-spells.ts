import { fingerprint } from '../helpers';
import type { Around } from '../converters';
import type { Converters3 } from './format-2';

interface Spell2 {
  name: string;
  imported?: unknown;
  classes: string[];
  damage: { type: string; specialty: string | null } | null;
}

interface Holder2 {
  id: string;
  spell: Spell2;
}

const PIERCING: Record<string, string> = { '-': 'small', '+': 'large', '++': 'huge' };

function spell3(spell: Spell2): object {
  if (!spell.damage) return { ...spell, attack: null };
  const { specialty, type: old, ...dice } = spell.damage;
  const type = old
    .replace(/\(explosive\)|^points? /g, '')
    .replace(/^pi(?:ercing)? ?(\+\+?|-)/, (_, size: string) => `${PIERCING[size]} piercing`)
    .trim();
  return {
    ...spell,
    damage: { ...dice, type, armorDivisor: 1, explosive: old.includes('(explosive)'), everySecond: false },
    attack: specialty && { specialty, accuracy: 0, range: '', words: '' },
  };
}

/** The fingerprint under which both formats remember answers. */
const printOf = (spell: object): number =>
  fingerprint({ ...spell, notes: undefined, reference: undefined, imported: undefined, attack: undefined });

function holdersIn({ librams, casters }: Around): (Holder2 | null)[] {
  const known = (casters as ({ sheet?: { spells?: unknown[] } } | null)[]).flatMap((each) => each?.sheet?.spells ?? []);
  return [...librams, ...known] as (Holder2 | null)[];
}

/** Answers that held for the spell as it was hold for it as it is. */
function remembered3(answer: { about: string; fingerprint: number }, around: Around): object {
  const holder = holdersIn(around).find(
    (each) => each?.id === answer.about && printOf(each.spell) === answer.fingerprint,
  );
  return holder ? { ...answer, fingerprint: printOf(spell3(holder.spell)) } : answer;
}

/** Format 2 read no ranges from a file, and took every weapon for one that strikes as it is cast. */
function weaponNotes(around: Around): string[] {
  const names = holdersIn(around).flatMap((each) =>
    each?.spell?.damage && each.spell.imported ? each.spell.name : [],
  );
  return names.length
    ? [
        `Import their library or sheet again to give these spells their ranges and their kind of attack: ${[...new Set(names)].sort().join(', ')}.`,
      ]
    : [];
}

const PLAIN_CASTING = { size: 0, magicResistance: 0, unseen: false, distance: 0, secretRoll: false };

const casting3 = (plan: { kind: string; choices: object }): object =>
  plan.kind === 'ritual' || plan.kind === 'memory' ? { ...plan, choices: { ...PLAIN_CASTING, ...plan.choices } } : plan;

/** A book spell's attack stands apart from its damage, and a casting has the details of its subject. */
export const bookSpells3: Converters3 = {
  bookSpell: spell3,
  remembered: remembered3,
  notes: weaponNotes,
  task: casting3,
  plan: casting3,
  header: (header: object) => ({ ...header, told: [] }),
  caster: (caster: object) => ({ ...caster, untold: null }),
};
