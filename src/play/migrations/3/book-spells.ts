import { fingerprint } from '../../../rules/words';
import type { Around } from '../converters';
import type { Converters3 } from './format-2';

interface Spell2 {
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

/** Answers that held for the spell as it was hold for it as it is. */
function remembered3(answer: { about: string; fingerprint: number }, { librams, casters }: Around): object {
  const known = (casters as ({ sheet?: { spells?: unknown[] } } | null)[]).flatMap((each) => each?.sheet?.spells ?? []);
  const holder = ([...librams, ...known] as (Holder2 | null)[]).find(
    (each) => each?.id === answer.about && printOf(each.spell) === answer.fingerprint,
  );
  return holder ? { ...answer, fingerprint: printOf(spell3(holder.spell)) } : answer;
}

const PLAIN_CASTING = { size: 0, magicResistance: 0, unseen: false, distance: 0, secretRoll: false };

const casting3 = (plan: { kind: string; choices: object }): object =>
  plan.kind === 'ritual' || plan.kind === 'memory' ? { ...plan, choices: { ...PLAIN_CASTING, ...plan.choices } } : plan;

/** A book spell's attack stands apart from its damage, and a casting has the details of its subject. */
export const bookSpells3: Converters3 = {
  bookSpell: spell3,
  remembered: remembered3,
  task: casting3,
  plan: casting3,
  header: (header: object) => ({ ...header, told: [] }),
  caster: (caster: object) => ({ ...caster, untold: null }),
};
