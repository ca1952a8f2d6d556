import { defaultsOf, type Field, field, type ValuesOf } from './fields';

/** Where a default comes from. An unconfirmed one is shown with "check your book". */
export type Source = 'article' | 'ruling' | 'unconfirmed';

export const GROUPS = [
  'The table',
  'Symbol magic',
  'Improvisation',
  'Librams',
  'The GM’s limits',
  'Energy and memory',
] as const;

interface Origin {
  group: (typeof GROUPS)[number];
  source: Source;
}
export type Setting = Field & Origin;

type Describe = [label: string, source: Source, hint?: string];

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Each member takes its field's type.
const declarer = (group: Origin['group']) => {
  const declare = <F extends Field>(
    make: (label: string, hint?: string) => F,
    [label, source, hint]: Describe,
  ): F & Origin => ({ ...make(label, hint), group, source });
  return {
    toggle: (value: boolean, ...rest: Describe) => declare((...about) => field.toggle(value, ...about), rest),
    amount: (value: number, bounds: [number, number], ...rest: Describe) =>
      declare((...about) => field.amount(value, bounds, ...about), rest),
    multiplier: (...rest: Describe) => declare((...about) => field.amount(1, [0.1, 100, 'fraction'], ...about), rest),
    limit: (max: number, ...rest: Describe) => declare((...about) => field.optional([1, max], ...about), rest),
    choice: <T extends string>(value: NoInfer<T>, options: Record<T, string>, ...rest: Describe) =>
      declare((...about) => field.choice<T>(value, options, ...about), rest),
    text: (...rest: Describe) => declare((...about) => field.text('', ...about), rest),
  };
};

const table = declarer('The table');
const symbols = declarer('Symbol magic');
const improvising = declarer('Improvisation');
const librams = declarer('Librams');
const limits = declarer('The GM’s limits');
const energy = declarer('Energy and memory');

export const BACKFIRE_TABLES = {
  inkcast: 'Inkcast’s table',
  book: 'The book’s table',
  own: 'The campaign’s own lines',
};
export type BackfireTable = keyof typeof BACKFIRE_TABLES;

export const SETTINGS = {
  edition: table.choice('4', { 3: '3rd (ST, HT)', 4: '4th (FP, HP)' }, 'Edition', 'ruling'),
  symbolMagic: table.toggle(true, 'Symbol magic is in play', 'ruling', 'Off hides it and deletes nothing.'),
  libramMagic: table.toggle(true, 'Librams are in play', 'ruling', 'Off hides them and deletes nothing.'),
  criticalsIrresistible: table.toggle(true, 'A critical success cannot be resisted', 'unconfirmed'),
  backfires: table.choice(
    'ask',
    { ask: 'Ask at the first', ...BACKFIRE_TABLES },
    'Backfires',
    'ruling',
    'The app carries out only its own table.',
  ),

  drawingTime: symbols.choice(
    'article',
    { article: 'Half or double', 'time-spent': 'Time Spent' },
    'Drawing time',
    'article',
  ),
  activationFp: symbols.amount(2, [0, 20], 'FP to activate', 'article'),
  failureUsesParchment: symbols.toggle(true, 'A failed activation uses the parchment up', 'ruling'),
  runeActivation: symbols.choice(
    'drawn',
    { drawn: 'When drawn', triggered: 'When triggered' },
    'A rune is activated',
    'ruling',
  ),
  permanentTakesSlot: symbols.toggle(false, 'A permanent rune takes a slot', 'ruling'),
  highestDamageLevel: symbols.limit(100, 'Highest level of a damaging spell', 'article', 'Such as Explosive Runes.'),

  repertoire: symbols.toggle(
    true,
    'Inkcast’s own spells are in play',
    'ruling',
    'One or more for every pair of common words.',
  ),
  formUpkeep: symbols.amount(1, [0, 20], 'FP a minute to keep up a form such as Veil or Lift', 'unconfirmed'),

  improvisePerLevel: improvising.amount(1, [0, 50], 'Full cost improvised per Empowerment level', 'unconfirmed'),
  hardcoreReach: improvising.amount(100, [0, 1000], 'Hardcore reach, as % of Empowerment’s cost', 'unconfirmed'),
  hardcoreFp: improvising.amount(3, [0, 20], 'FP for hardcore improvisation', 'unconfirmed'),
  hardcoreQuarter: improvising.amount(-4, [-30, 0], 'Penalty up to 25% of Empowerment', 'unconfirmed'),
  hardcoreHalf: improvising.amount(-6, [-30, 0], 'Penalty up to 50%', 'unconfirmed'),
  hardcoreThreeQuarters: improvising.amount(-8, [-30, 0], 'Penalty up to 75%', 'unconfirmed'),
  hardcoreWhole: improvising.amount(-10, [-30, 0], 'Penalty above 75%', 'unconfirmed'),
  hardcoreOffset: improvising.amount(1, [0, 10], 'Penalty offset by each extra FP', 'unconfirmed'),
  hardcoreBest: improvising.amount(-4, [-30, 0], 'Best penalty that extra FP can reach', 'unconfirmed'),
  hardcoreRefund: improvising.toggle(true, 'A critical success refunds the FP', 'unconfirmed'),

  grimoire: librams.toggle(true, 'Inkcast’s own book spells are in play', 'ruling', 'They lie in eight colleges.'),
  strictRitual: librams.toggle(
    true,
    'A ritual is a strict roll',
    'unconfirmed',
    '16 fails; 17 and 18 are critical failures.',
  ),
  ritualSpendsAll: librams.toggle(
    true,
    'A ritual spends all its energy, whatever the dice say',
    'unconfirmed',
    'Off: it costs as from memory.',
  ),
  brokenRitual: librams.choice(
    'share',
    { share: 'Its elapsed share', nothing: 'Nothing' },
    'A broken ritual costs',
    'ruling',
  ),
  missilePerMagery: librams.amount(3, [1, 20], 'Missile points per Magery level (4th edition)', 'unconfirmed'),
  missileThirdEdition: librams.amount(3, [1, 20], 'Missile points (3rd edition)', 'unconfirmed'),
  mageryShortensStudy: librams.toggle(
    false,
    'Magery shortens study',
    'ruling',
    'By 10% a level, to 60% at best. The article does not count it.',
  ),
  wage: librams.amount(25, [0, 10_000], 'A scribe’s wage, in $ a day', 'article'),

  ritualMultiplier: limits.amount(60, [1, 10_000], 'Ritual time, as a multiple of casting time', 'article'),
  writingMultiplier: limits.multiplier('Writing time and price multiplier', 'article'),
  rarityMultiplier: limits.multiplier('Rarity multiplier, on price alone', 'article'),
  writingEnchantment: limits.text('Enchantment spell that a writer must know', 'article', 'Empty: none is needed.'),
  failuresAreCritical: limits.toggle(false, 'Every failed ritual is a critical failure', 'article'),
  onlyColleges: limits.text('Only these colleges', 'article', 'Separate them with commas. Empty: no limit.'),
  onlySpells: limits.text('Only these spells', 'article', 'Allowed besides the colleges above.'),
  libramsOnly: limits.toggle(
    false,
    'Librams are the only way to cast',
    'article',
    'Nothing is learned or cast from memory.',
  ),

  stoneHoursLow: energy.amount(168, [1, 10_000], 'Hours a stone takes per point in low mana', 'unconfirmed'),
  stoneHoursHigh: energy.amount(12, [1, 10_000], 'Hours a stone takes per point in high mana', 'unconfirmed'),
  stoneHoursVeryHigh: energy.amount(6, [1, 10_000], 'Hours a stone takes per point in very high mana', 'unconfirmed'),
  stonesRechargeWithoutMana: energy.toggle(
    false,
    'Stones recharge without mana',
    'unconfirmed',
    'On: at the low-mana rate.',
  ),
  failureCost: energy.amount(1, [0, 20], 'Energy lost on a failure from memory', 'unconfirmed'),
  informationCostsAll: energy.toggle(true, 'A failed Information spell costs everything', 'unconfirmed'),
  criticalFailureCostsAll: energy.toggle(true, 'A critical failure from memory costs everything', 'unconfirmed'),
  criticalSuccessIsFree: energy.toggle(true, 'A critical success from memory is free', 'unconfirmed'),
} satisfies Record<string, Setting>;

export type SettingKey = keyof typeof SETTINGS;
export type Settings = ValuesOf<typeof SETTINGS>;

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];
export const DEFAULT_SETTINGS = defaultsOf(SETTINGS);
