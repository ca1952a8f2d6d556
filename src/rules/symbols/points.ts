import { count } from '../words';
import { signed, sum } from '../working';
import { type Modifier, type ScaleName, scaleOf, SCALES, stepped } from './modifiers';

/** The two things that a spell can be drawn as, each with its package of modifiers. */
export const PIECE_KINDS = ['parchment', 'rune'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export const LEVELLINGS = ['none', 'base', 'step', 'enhancement', 'area', 'duration', 'divisor'] as const;
export type Levelling = (typeof LEVELLINGS)[number];

/** A further level buys the next size of a modifier. */
export const growsScale = (levelling: Levelling): levelling is ScaleName & Levelling => levelling in SCALES;

/** One advantage with its modifiers. */
export interface Build {
  trait: string;
  base: number;
  modifiers: Modifier[];
  /** It also takes the package of the spell's kind. Off where the player has spelled the parts out. */
  packaged: boolean;
  /**
   * What a further level buys: nothing, the whole trait again, one more die or level of it for `step` points,
   * `levelPercent` more enhancement, or the next size of a modifier.
   */
  levelling: Levelling;
  levelPercent: number;
  step?: number;
}

export interface TypedCost {
  first: number;
  perLevel: number | null;
}

export const MAGICAL: Modifier = { name: 'Magical', percent: -10 };

export const FURTHER_LEVELS = 'Further levels';

const part = (name: string, percent: number): Modifier => ({ name, percent });
const SHARED_PARTS = [
  part('Cosmic', 100),
  part('Costs 2 FP', -10),
  part('Delay', 50),
  part('Preparation', -15),
  part('Three Symbol Drawing Rolls', -30),
  part('Trigger', -10),
];

export const PACKAGE_PARTS: Record<PieceKind, Modifier[]> = {
  parchment: [...SHARED_PARTS, part('Gadget (DR 2, SM −7, can be stolen)', -45), part('Takes Extra Time', -10)],
  rune: [...SHARED_PARTS, part('Melee Attack', -35)],
};

export const netPercent = (modifiers: Modifier[]): number => sum(modifiers.map((each) => each.percent));

export const packageOf = (kind: PieceKind): Modifier =>
  part(kind === 'rune' ? 'Rune' : 'Parchment', netPercent(PACKAGE_PARTS[kind]));

export const modifiedCost = (base: number, percents: number[]): number =>
  Math.ceil((base * (100 + Math.max(-80, sum(percents)))) / 100);

/** A build as it stands at one level, in one kind of spell. */
export interface Trait {
  name: string;
  modifiers: Modifier[];
  cost: number;
}

function grownModifiers({ levelling, levelPercent }: Build, modifiers: Modifier[], further: number): Modifier[] {
  if (growsScale(levelling)) return stepped(levelling, modifiers, further);
  const more = levelling === 'enhancement' ? further * levelPercent : 0;
  if (!more) return modifiers;
  const growing = modifiers.find((each) => each.percent === levelPercent && !scaleOf(each));
  return growing
    ? modifiers.map((each) => (each === growing ? { ...each, percent: each.percent + more } : each))
    : [...modifiers, part(FURTHER_LEVELS, more)];
}

/** A trait's name may end in its size at level 1, as in "Binding 10", "Burning Attack 2d+2" or "Toxic Attack 1 point". */
function nameAt({ trait, levelling }: Build, level: number): string {
  if (levelling !== 'base' && levelling !== 'step') return trait;
  const [, attack, points] = /^(.+) (\d+) points?$/.exec(trait) ?? [];
  if (attack) return `${attack} ${count(Number(points) * level, 'point')}`;
  const [, name = trait, size = '1', d = '', adds = ''] = /^(.+) (\d+)(?:(d)([+−-]\d+)?)?$/.exec(trait) ?? [];
  const [times, more] = levelling === 'base' ? [level, 0] : [1, level - 1];
  return `${name} ${Number(size) * times + more}${d}${adds && signed(Number(adds.replace('−', '-')) * times)}`;
}

export function traitAt(build: Build, level: number, kind: PieceKind, added: Modifier[] = []): Trait {
  const { base, levelling, step = base } = build;
  const modifiers = [
    ...grownModifiers(build, [...build.modifiers, ...added], level - 1),
    ...(build.packaged ? [packageOf(kind)] : []),
  ];
  return {
    name: nameAt(build, level),
    modifiers,
    cost: modifiedCost(
      base + (level - 1) * (levelling === 'base' ? base : levelling === 'step' ? step : 0),
      modifiers.map(({ percent }) => percent),
    ),
  };
}

/** A level may cost a fraction of a point, which is rounded up once. */
export const typedCostAt = ({ first, perLevel }: TypedCost, level: number): number =>
  Math.ceil(+(first + (level - 1) * (perLevel ?? 0)).toFixed(6));

export const statisticsOf = ({ name, modifiers, cost }: Trait): string =>
  `${name}${modifiers.length ? ` (${modifiers.map((each) => `${each.name}, ${signed(each.percent)}%`).join('; ')})` : ''} [${cost}]`;

export const empowermentCost = (level: number): number => (level > 0 ? 7 + 7 * level : 0);

export const empowermentNeeded = (cost: number): number => Math.max(1, Math.ceil(cost / 7) - 1);

export const knownCost = (cost: number): number => Math.ceil(cost / 5);

export const isLearnable = (cost: number, empowerment: number): boolean => cost <= empowermentCost(empowerment);
