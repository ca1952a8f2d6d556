import { signed, sum } from '../working';

/** The two things that a spell can be drawn as, each with its package of modifiers. */
export const PIECE_KINDS = ['parchment', 'rune'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface Modifier {
  name: string;
  percent: number;
}

export const LEVELLINGS = ['none', 'base', 'enhancement'] as const;

/** One advantage with its modifiers. */
export interface Build {
  trait: string;
  base: number;
  modifiers: Modifier[];
  /** It also takes the package of the spell's kind. Off where the player has spelled the parts out. */
  packaged: boolean;
  /** What a further level buys: nothing, the base trait again, or `levelPercent` more enhancement. */
  levelling: (typeof LEVELLINGS)[number];
  levelPercent: number;
}

export interface TypedCost {
  first: number;
  perLevel: number | null;
}

export const MAGICAL: Modifier = { name: 'Magical', percent: -10 };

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

export function traitAt(build: Build, level: number, kind: PieceKind, added: Modifier[] = []): Trait {
  const further = build.levelling === 'enhancement' ? (level - 1) * build.levelPercent : 0;
  const growing = build.modifiers.find(({ percent }) => percent === build.levelPercent);
  const modifiers = [
    ...build.modifiers.map((each) => (each === growing ? { ...each, percent: each.percent + further } : each)),
    ...(further && !growing ? [part('Further levels', further)] : []),
    ...added,
    ...(build.packaged ? [packageOf(kind)] : []),
  ];
  const times = build.levelling === 'base' ? level : 1;
  return {
    name: build.levelling === 'base' ? `${build.trait} ${level}` : build.trait,
    modifiers,
    cost: modifiedCost(
      build.base * times,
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
