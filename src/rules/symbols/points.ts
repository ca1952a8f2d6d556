import { sum } from '../working';

/** The two things that a spell can be drawn as, each with its package of modifiers. */
export const PIECE_KINDS = ['parchment', 'rune'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface Modifier {
  name: string;
  percent: number;
}

export const LEVELLINGS = ['none', 'base', 'enhancement'] as const;

export interface Build {
  trait: string;
  base: number;
  modifiers: Modifier[];
  /** What a further level buys: nothing, the base trait again, or `levelPercent` more enhancement. */
  levelling: (typeof LEVELLINGS)[number];
  levelPercent: number;
}

export interface TypedCost {
  first: number;
  perLevel: number | null;
}

/** A typed cost wins over the build's arithmetic; a pasted spell can have both. */
export interface Pricing {
  typed: TypedCost | null;
  build: Build | null;
}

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

/** The modifiers with this kind's package, in place of either package or of its parts. */
export function withPackage(modifiers: Modifier[], kind: PieceKind): Modifier[] {
  const packaged = [packageOf('parchment'), packageOf('rune'), ...PACKAGE_PARTS.parchment, ...PACKAGE_PARTS.rune];
  return [...modifiers.filter(({ name }) => !packaged.some((each) => each.name === name)), packageOf(kind)];
}

export const modifiedCost = (base: number, percents: number[]): number =>
  Math.ceil((base * (100 + Math.max(-80, sum(percents)))) / 100);

export function builtCost(build: Build, level: number): number {
  const percents = build.modifiers.map((each) => each.percent);
  if (build.levelling === 'base') return modifiedCost(build.base * level, percents);
  const further = build.levelling === 'enhancement' ? (level - 1) * build.levelPercent : 0;
  return modifiedCost(build.base, [...percents, further]);
}

export function fullCost({ typed, build }: Pricing, level: number): number {
  if (typed) return typed.first + (level - 1) * (typed.perLevel ?? 0);
  return build ? builtCost(build, level) : 0;
}

export const isLevelled = ({ typed, build }: Pricing): boolean =>
  typed ? typed.perLevel !== null : (build?.levelling ?? 'none') !== 'none';

export const empowermentCost = (level: number): number => (level > 0 ? 7 + 7 * level : 0);

export const empowermentNeeded = (cost: number): number => Math.max(1, Math.ceil(cost / 7) - 1);

export const knownCost = (cost: number): number => Math.ceil(cost / 5);

export const isLearnable = (cost: number, empowerment: number): boolean => cost <= empowermentCost(empowerment);
