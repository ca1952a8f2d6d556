import { MORE_DICE } from '../../rules/symbols/forms/attacks';
import { LEVEL_BUYS } from '../../rules/symbols/forms/form';
import { scaleOf } from '../../rules/symbols/modifiers';
import type { Build, Levelling } from '../../rules/symbols/points';
import { laysSomething } from './afflictions';
import { costAsWritten } from './conversion';
import { BASE_TRAITS, damageTypeOf, traitNamed } from './statistics';

// What a write-up's further levels buy.

const SAID: [Levelling, RegExp][] = [
  ['area', /\barea\b|radius/i],
  ['duration', /duration|\blonger\b|\blasts\b/i],
  ['divisor', /divisor/i],
  ['base', /\b\d+d\b|\bdi(c)?e\b|damage|\bST\b|binding|obscure|telekinesis|penalty/i],
  ['enhancement', /enhancement|advantage|penalty|each level of .{1,60} is /i],
];

/** What a level of this trait could buy. */
export function levelOptions({ trait }: Build): Levelling[] {
  const { known, size } = traitNamed(trait);
  if (known === 'Affliction') return ['enhancement', 'area', 'duration'];
  const several: Levelling[] = size?.dice && (size.dice > 1 || size.adds) && known ? ['step'] : [];
  return [
    'base',
    ...several,
    'area',
    'duration',
    ...(damageTypeOf(known) ? (['divisor'] as const) : []),
    'enhancement',
  ];
}

export const levelLabel = ({ trait }: Build, levelling: Levelling): string =>
  ({ ...LEVEL_BUYS, ...(damageTypeOf(traitNamed(trait).known) && MORE_DICE) })[levelling];

/** `points` are what a level is printed as. */
export function levelledBy(build: Build, levelling: Levelling, points: number | null): Build {
  const { step, ...rest } = build;
  const { known, size } = traitNamed(build.trait);
  const granted =
    known === 'Affliction' ? build.modifiers.find((each) => laysSomething({ ...build, modifiers: [each] })) : undefined;
  const percent = points === null || !build.base ? (granted?.percent ?? 0) : Math.round((points * 100) / build.base);
  return {
    ...rest,
    levelling,
    levelPercent: levelling === 'enhancement' ? percent : 0,
    ...(levelling === 'step' && { step: BASE_TRAITS[known] ?? build.base / (size?.dice ?? 1) }),
  };
}

/** By the first of these texts that speaks of levels. Where it may mean several things the price decides, or nothing does. */
export function levelsBuy(build: Build, texts: string[], points: number): Levelling | undefined {
  const options = levelOptions(build);
  const named = texts
    .map((text) =>
      text
        .split(/(?<=\.) (?=\p{Lu})/u)
        .filter((sentence) => /\blevel/i.test(sentence))
        .join(' '),
    )
    .map((text) => SAID.flatMap(([each, words]) => (words.test(text) ? each : [])))
    .map((said) => options.filter((each) => said.includes(each === 'step' ? 'base' : each)))
    .find(({ length }) => length);
  if (!named || named.length === 1) return named?.[0];
  const priced = named.filter((each) => {
    const levelled = levelledBy(build, each, each === 'enhancement' ? null : points);
    // Over a hundred levels, rounding does not blur the price of one.
    const price = (costAsWritten([levelled], 101) - costAsWritten([levelled])) / 100;
    return price > points - 1 && price < points + 0.02;
  });
  // "Adds to the Area Effect enhancement" names one thing.
  const plain = priced.length > 1 ? priced.filter((each) => each !== 'enhancement' || options[0] === each) : priced;
  return plain.length === 1 ? plain[0] : undefined;
}

/** A modifier grows on every trait that has it. Anything else grows on the first. */
export function withLevels(builds: Build[], levelling: Levelling, points: number | null): Build[] {
  const having = builds.filter(({ modifiers }) => modifiers.some((each) => scaleOf(each) === levelling));
  const growing = having.length ? having : builds.slice(0, 1);
  return builds.map((build) => levelledBy(build, growing.includes(build) ? levelling : 'none', points));
}
