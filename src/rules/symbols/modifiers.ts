import { fold, grouped } from '../words';
import { signed } from '../working';

export interface Modifier {
  name: string;
  percent: number;
}

/** A modifier that comes in sizes, and changes the spell by its size. */
interface Scale {
  label: string;
  /** Its names, as `spelled` gives them. */
  called: RegExp;
  /** Where a name gives its size. */
  size: RegExp;
  /** The price of each step. */
  percent: number;
  sizes: number[];
  named: (size: number) => string;
}

const TIMES = /x ?([\d.]+)|([\d.]+) ?(?:x|times)/;

export const SCALES = {
  area: {
    label: 'Area Effect',
    called: /\barea (of )?effect|\beffect area|\baoe\b|^([\d.]+ ?\w+ )?(area|radius)( radius)?($| \d)/,
    size: /([\d.]+) ?(?:yards?|yds?|y)\b|radius (?:of )?([\d.]+)/,
    percent: 50,
    sizes: Array.from({ length: 29 }, (_, step) => 2 ** (step + 1)),
    named: (yards) => `Area Effect, ${grouped(yards)} yards`,
  },
  divisor: {
    label: 'Armor Divisor',
    called: /\barmou?r ?div|\bdivisor\b|^ad [\d.]/,
    size: /([\d.]+)/,
    percent: 50,
    sizes: [2, 3, 5, 10, 100],
    named: (divisor) => `Armor Divisor (${divisor})`,
  },
  reach: {
    label: 'Increased 1/2D',
    called: /^(?=.*\b(inc|ext|improved|long)).*\bhalfd\b/,
    size: TIMES,
    percent: 5,
    sizes: [2, 5, 10, 20, 50, 100],
    named: (times) => `Increased 1/2D, ${times}x`,
  },
  duration: {
    label: 'Extended Duration',
    called: /^(?=.*\b(ext|inc|long)).*\bdur(ation)?\b/,
    size: TIMES,
    percent: 20,
    sizes: [3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000],
    named: (times) => `Extended Duration, ${grouped(times)}x`,
  },
} satisfies Record<string, Scale>;

export type ScaleName = keyof typeof SCALES;
export const SCALE_NAMES = Object.keys(SCALES) as ScaleName[];

// Every spell has a dozen modifiers, and a list of spells asks about the same few names again and again.
const spellings = new Map<string, string>();

/** A name without its letter case, its punctuation and the many ways to write "1/2D". */
export function spelled(name: string): string {
  const spelling =
    spellings.get(name) ??
    fold(name)
      .replace(/(1 ?[/⁄] ?2|half)[ -]?d(amage|mg|am)?\b/g, ' halfd ')
      .replace(/(\d),(?=\d{3})/g, '$1')
      .replace(/[×*]/g, 'x')
      .replace(/\.(?!\d)|[^\p{L}\d.]/gu, ' ')
      .replace(/ +/g, ' ')
      .trim();
  spellings.set(name, spelling);
  return spelling;
}

/** These go on to name something else, in any words. */
const NAMES_ANOTHER = /^(accessibility|advantage|disadvantage|side effect|nuisance|symptoms?|selective|only|not?)\b/;

export function scaleOf({ name }: Modifier): ScaleName | undefined {
  const text = spelled(name);
  return NAMES_ANOTHER.test(text) ? undefined : SCALE_NAMES.find((each) => SCALES[each].called.test(text));
}

/** An armor divisor below 1 is a limitation. */
const WEAK_DIVISORS: Record<number, number> = { [-30]: 0.5, [-50]: 0.2, [-70]: 0.1 };

export function sizePaid(scale: ScaleName, percent: number): number | undefined {
  const { sizes, percent: step } = SCALES[scale];
  if (scale === 'divisor' && percent < 0) return WEAK_DIVISORS[percent];
  return sizes[Math.min(sizes.length, Math.floor(percent / step)) - 1];
}

/** By its name, or else by its percentage. A permanent duration is infinite. */
export function sizeOf(scale: ScaleName, { name, percent }: Modifier): number | undefined {
  const text = spelled(name);
  if (scale === 'duration' && text.includes('permanent')) return Infinity;
  const [, first, second] = SCALES[scale].size.exec(text) ?? [];
  return Number(first ?? second) || sizePaid(scale, percent);
}

/** Of one that is paid for twice, the greater counts. */
export function sizeAmong(scale: ScaleName, modifiers: Modifier[]): number | undefined {
  const sizes = modifiers.flatMap((each) => (scaleOf(each) === scale && sizeOf(scale, each)) || []);
  return sizes.length ? Math.max(...sizes) : undefined;
}

export const sizedModifier = (scale: ScaleName, size: number): Modifier => ({
  name: SCALES[scale].named(size),
  percent: SCALES[scale].percent * (SCALES[scale].sizes.indexOf(size) + 1),
});

/** The modifiers with this one so many steps larger. If it is not among them, the first step buys it. */
export function stepped(scale: ScaleName, modifiers: Modifier[], steps: number): Modifier[] {
  const { sizes, percent, named } = SCALES[scale];
  const size = sizeAmong(scale, modifiers) ?? 0;
  const old = modifiers.find((each) => scaleOf(each) === scale && sizeOf(scale, each) === size);
  const next = sizes.filter((each) => each > size).slice(0, steps);
  const grown = {
    name: next.length ? named(Math.max(...next)) : (old?.name ?? ''),
    percent: (old?.percent ?? 0) + steps * percent,
  };
  return !steps ? modifiers : old ? modifiers.map((each) => (each === old ? grown : each)) : [...modifiers, grown];
}

export const isRigidWall = ({ name }: Modifier): boolean => /^(rigid wall|wall\b.*\brigid)/.test(spelled(name));

/** What is paid for twice, or named as one size and priced as another. */
export function modifierWarnings(modifiers: Modifier[]): string[] {
  const keys = modifiers.map((each) => scaleOf(each) ?? spelled(each.name));
  return modifiers.flatMap((each, index) => {
    const scale = scaleOf(each);
    if (each.percent && keys[index] && keys.indexOf(keys[index]) < index)
      return scale
        ? `${SCALES[scale].label} is paid for twice, and only the greater counts.`
        : `${each.name} is in the price twice.`;
    const size = scale && sizeOf(scale, each);
    if (scale && !size) return `${each.name} has no size that could be read, so it changes nothing.`;
    const usual = scale && size && SCALES[scale].sizes.find((step) => step >= size);
    const due = usual && size >= 1 ? sizedModifier(scale, usual).percent : each.percent;
    return due === each.percent ? [] : `${each.name} is priced at ${signed(each.percent)}%. It is usually +${due}%.`;
  });
}
