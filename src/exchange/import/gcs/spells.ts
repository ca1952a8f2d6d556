import type { Need, Quota } from '../../../rules/books/path-shape';
import { type LibrarySpell, mageryOf } from '../../../rules/books/prerequisites';
import { attributeName, readLanguage } from '../../../rules/books/typed-requirement';
import { readBookDice } from '../../../rules/books/weapon';
import { fold, titled } from '../../../rules/words';
import { clamp } from '../../../rules/working';
import { spellFromText } from '../spell-text';
import type { WeaponText } from '../spell-weapon';
import { filled, nameOf, notesOf } from './rows';
import type { Prereq, Row, Test } from './schema';

const NOTHING: Need = { all: [] };

const question = (name: string): Need => ({ requirement: { kind: 'question', name, level: 0 } });

/** The least number that passes a test; null for a test that sets only a ceiling. */
function least(test: Test, otherwise: number): number | null {
  if (test?.compare === 'at_most' || test?.compare === 'is_not') return null;
  return test?.compare ? clamp(Math.ceil(Number(test.qualifier)) || 0, 0, 1000) : otherwise;
}

function spellNeed(row: Row, { sub_type: kind, qualifier: test, quantity }: Prereq): Need {
  const amount = least(quantity, 1);
  const match = filled(row, test?.qualifier ?? '');
  const quota = (of: Quota['kind']): Need => ({
    quota: {
      kind: of,
      match: of === 'any' || of === 'colleges' ? '' : titled(match.toLowerCase()),
      amount: amount ?? 0,
    },
  });
  if (!amount) return NOTHING;
  if (kind === 'college_count') return quota('colleges');
  if (kind === 'any' || !match || !test?.compare || test.compare.includes('not') || test.compare.includes('any'))
    return quota('any');
  if (kind === 'tag' || kind === 'category') return quota('tag');
  if (kind === 'college') return quota('college');
  if (kind !== 'name' && kind !== '') return question(`a prerequisite of ${nameOf(row)}`);
  return test.compare === 'is' && amount === 1 ? { spell: fold(match) } : quota('name');
}

/** The name that a test asks for, with "…" for the part that it leaves open; empty for a test that names nothing. */
function patternOf(row: Row, test: Test): string {
  const name = titled(filled(row, test?.qualifier ?? '').toLowerCase());
  const compare = test?.compare ?? '';
  if (!name || /not|any/.test(compare)) return '';
  if (name === 'Magery') return name;
  return `${/contain|end/.test(compare) ? '…' : ''}${name}${/contain|start/.test(compare) ? '…' : ''}`;
}

function traitNeed(row: Row, prereq: Prereq): Need | undefined {
  const name = patternOf(row, prereq.name);
  const level = least(prereq.level, 0) ?? 0;
  if (!name) return undefined;
  if (prereq.type === 'skill_prereq') {
    const specialty = patternOf(row, prereq.specialization);
    return { requirement: { kind: 'skill', name: `${name}${specialty && ` (${specialty})`}`, level } };
  }
  if (!/^(trait|advantage)_prereq$/.test(prereq.type)) return undefined;
  // GCS keeps a language's comprehension in its notes. As a level, "Native or Accented" is one path.
  const [comprehension = ''] = /(Spoken|Written) \((Broken|Accented|Native)\)/.exec(patternOf(row, prereq.notes)) ?? [];
  return { requirement: readLanguage(`${name} ${comprehension}`.trim()) ?? { kind: 'trait', name, level } };
}

/** The level or count that a prerequisite asks for, where that is not a number. GCS leaves a zero out. */
function unreadNumberIn({ type, has, level, quantity, qualifier }: Prereq): string | undefined {
  const test = type === 'attribute_prereq' ? qualifier : type === 'spell_prereq' ? quantity : level;
  return has && test?.compare && Number.isNaN(Number(test.qualifier)) ? test.qualifier : undefined;
}

export function hasUnreadNumber({ prereqs }: Row): boolean {
  const isUnread = (prereq: Prereq): boolean => Boolean(unreadNumberIn(prereq) ?? prereq.prereqs?.some(isUnread));
  return prereqs !== undefined && isUnread(prereqs);
}

function needOf(row: Row, prereq: Prereq | undefined): Need {
  if (!prereq) return NOTHING;
  const { type, prereqs = [] } = prereq;
  if (type === 'prereq_list') {
    const parts = prereqs.map((part) => needOf(row, part));
    return parts.length === 1 && parts[0] ? parts[0] : prereq.all ? { all: parts } : { any: parts };
  }
  if (type === 'script_prereq') return question(`a scripted prerequisite of ${nameOf(row)}`);
  // "Must not have" asks nothing of a path.
  if (!prereq.has && type !== 'equipped_equipment') return NOTHING;
  const unread = unreadNumberIn(prereq);
  if (unread) {
    const subject = patternOf(row, prereq.name) || attributeName(prereq.which) || 'a number of spells';
    return question(`${subject} “${unread}”`);
  }
  if (type === 'spell_prereq') return spellNeed(row, prereq);
  if (type === 'attribute_prereq') {
    const names = [prereq.which, prereq.combined_with].filter(Boolean).map(attributeName);
    const level = least(prereq.qualifier, 0);
    return level ? { requirement: { kind: 'attributes', names, level } } : NOTHING;
  }
  return traitNeed(row, prereq) ?? question(`a prerequisite of ${nameOf(row)}`);
}

export const collegesOf = (row: Row): string[] =>
  (Array.isArray(row.college) ? row.college : (row.college ?? '').split(/ or |\//))
    .map((college) => filled(row, college).trim())
    .filter(Boolean);

function weaponText({
  damage,
  usage,
  accuracy,
  range,
  reach,
  defaults = [],
}: NonNullable<Row['weapons']>[number]): WeaponText {
  const { base = '', base_leveled: leveled = '', type = '', st = '' } = damage ?? {};

  // It is the dice for each level, or only says that the base is.
  const leveledDice = typeof leveled === 'string' && readBookDice(leveled) && leveled;
  return {
    dice: leveledDice || base,
    type,
    perPoint: Boolean(leveledDice) || leveled === true || Boolean(damage?.leveled),
    strength: /^none$/i.test(st) ? '' : st,
    armorDivisor: damage?.armor_divisor ?? null,
    accuracy,
    range,
    reach,
    perDie: damage?.modifier_per_die ?? 0,
    usage,
    skills: defaults
      .filter(({ name }) => name)
      .toSorted((a, b) => (b.modifier ?? 0) - (a.modifier ?? 0))
      .map(({ name, specialization }) => ({ name, specialty: specialization })),
  };
}

export function spellOf(row: Row): LibrarySpell {
  const need = needOf(row, row.prereqs);
  const spell = spellFromText({
    name: nameOf(row),
    spellClass: filled(row, row.spell_class),
    colleges: collegesOf(row),
    veryHard: Boolean(row.very_hard) || /vh$/i.test(row.difficulty),
    magery: mageryOf(need),
    cost: filled(row, row.casting_cost),
    maintenance: filled(row, row.maintenance_cost),
    time: filled(row, row.casting_time),
    duration: filled(row, row.duration),
    resist: filled(row, row.resist),
    tags: row.tags ?? row.categories ?? [],
    source: filled(row, row.power_source),
    reference: row.reference,
    notes: filled(row, notesOf(row)),
    weapons: row.weapons?.map(weaponText) ?? [],
  });
  return { key: fold(spell.name), spell, need };
}

export const isSpellRow = (row: Row): boolean =>
  row.type
    ? row.type.includes('spell')
    : /^[pr]/.test(row.id) || Boolean(row.spell_class || row.casting_cost || row.casting_time);
