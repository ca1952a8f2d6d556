import { sum } from '../../../rules/working';
import type { ImportedCharacter } from '../imported';
import { enabledRows, filled, leafRows, nameOf, passes } from './rows';
import type { Feature, GcsSheet, Row } from './schema';
import { collegesOf } from './spells';

// Old files store no levels, so they are worked out as GCS would: attribute, difficulty, points and bonuses.

export type Bonus = Feature & { total: number };

export function bonusesOf(sheet: GcsSheet): Bonus[] {
  const sources = [
    ...enabledRows(sheet.traits ?? sheet.advantages),
    ...leafRows(sheet.skills),
    ...enabledRows(sheet.equipment).filter((row) => row.equipped),
  ];
  return sources.flatMap((source) =>
    [source, ...enabledRows(source.modifiers)].flatMap((row) =>
      (row.features ?? []).map((feature) => ({
        ...feature,
        total: (feature.amount ?? 0) * (feature.per_level ? row.levels || source.levels || 0 : 1),
      })),
    ),
  );
}

const totalOf = (bonuses: Bonus[], applies: (bonus: Bonus) => boolean): number =>
  Math.floor(sum(bonuses.filter(applies).map(({ total }) => total)));

export type Scores = ImportedCharacter['attributes'];

export function scoresOf(sheet: GcsSheet, bonuses: Bonus[]): Scores {
  const bonus = (id: string): number =>
    totalOf(
      bonuses,
      (each) =>
        each.type === 'attribute_bonus' && each.attribute.toLowerCase() === id && !each.limitation.includes('only'),
    );
  const score = (id: string, from: number | null, oldAdjustment: number | null = 0): number | null => {
    if (!sheet.attributes) return from === null ? null : from + (oldAdjustment ?? 0) + bonus(id);
    const stored = sheet.attributes.find(({ attr_id }) => attr_id.toLowerCase() === id);
    return stored ? (stored.calc?.value ?? (from ?? 10) + (stored.adj ?? 0) + bonus(id)) : null;
  };
  const [st, dx, iq, ht] = [score('st', sheet.ST), score('dx', sheet.DX), score('iq', sheet.IQ), score('ht', sheet.HT)];
  const mind = sheet.settings?.base_will_and_per_on_10 || sheet.settings?.base_will_on_10 ? 10 : iq;
  return {
    st,
    dx,
    iq,
    ht,
    will: score('will', mind, sheet.will_adj),
    per: score('per', mind),
    hp: score('hp', st, sheet.HP_adj),
    fp: score('fp', ht, sheet.FP_adj),
  };
}

const EASE: Record<string, number> = { e: 0, a: -1, h: -2, vh: -3, w: -3 };

function levelFrom(difficulty: string, points: number, scores: Scores): number | null {
  const [attribute = '', ease = ''] = difficulty.toLowerCase().split('/');
  const score = Object.hasOwn(scores, attribute) ? scores[attribute as keyof Scores] : null;
  const spent = ease === 'w' ? Math.floor(points / 3) : points;
  if (score === null || !Object.hasOwn(EASE, ease) || spent < 1) return null;
  return score + (EASE[ease] ?? 0) + (spent < 2 ? 0 : spent < 4 ? 1 : 1 + Math.floor(spent / 4));
}

export function computedSkill(row: Row, points: number, scores: Scores, bonuses: Bonus[]): number | null {
  // A default from another skill is worth the points that it would have cost.
  const level = levelFrom(row.difficulty, points + Math.max(0, row.defaulted_from?.points ?? 0), scores);
  const applies = ({ type, selection_type: selects, name, specialization }: Bonus): boolean =>
    type === 'skill_bonus' &&
    !selects.includes('weapon') &&
    passes(name, nameOf(row)) &&
    passes(specialization, filled(row, row.specialization));
  return level === null ? null : level + totalOf(bonuses, applies);
}

export function computedSpell(row: Row, points: number, scores: Scores, bonuses: Bonus[]): number | null {
  if (row.type.startsWith('ritual') || (!row.type && row.id.startsWith('r'))) return null;
  const level = levelFrom(row.difficulty || (row.very_hard ? 'iq/vh' : 'iq/h'), points, scores);
  const texts: Record<string, string[]> = {
    college_name: collegesOf(row),
    power_source_name: [row.power_source],
    spell_name: [nameOf(row)],
  };
  const applies = ({ type, match, name }: Bonus): boolean =>
    type === 'spell_bonus' && (!Object.hasOwn(texts, match) || (texts[match] ?? []).some((text) => passes(name, text)));
  return level === null ? null : level + totalOf(bonuses, applies);
}
