import type { Converters, Nesting, Shape } from '../converters';

// The kinds of record in format 3, and where each lies.

type Kind =
  | 'header'
  | 'ledger'
  | 'entry'
  | 'step'
  | 'caster'
  | 'gm'
  | 'sheet'
  | 'running'
  | 'effect'
  | 'task'
  | 'plan'
  | 'remembered'
  | 'spell'
  | 'parchment'
  | 'rune'
  | 'libram'
  | 'writing'
  | 'known'
  | 'bookSpell'
  | 'castSpell'
  | 'loot'
  | 'shop';

export type Converters4 = Converters<Kind>;
type Shapes = Record<string, Shape<Kind | 'parcel' | 'library'>>;

const RECORDS: Shapes = {
  header: 'header',
  // These two are made before the rest is converted.
  customEffects: { effects: 'effect' },
  cards: { sheet: 'sheet' },
  casters: 'caster',
  gm: 'gm',
  librams: 'libram',
  writings: 'writing',
  spells: 'spell',
  shops: 'shop',
  loot: 'loot',
  places: { runes: 'rune' },
};

const TARGETS: Shapes = {
  draw: 'spell',
  activate: 'parchment',
  study: 'parchment',
  trigger: 'rune',
  spring: 'rune',
  ritual: 'libram',
  memory: 'known',
  'finish-writing': 'writing',
  release: 'castSpell',
};

const choices: Shapes = { unlisted: 'spell' };
const actor: Shapes = { effects: 'running', tasks: 'task' };
const reviews: Shapes = { effects: 'effect' };
const character: Shapes = { spells: { spell: 'bookSpell' }, sorcery: { spell: reviews } };
const form = (shape: Shapes[string]): Shapes => ({ from: shape, value: shape });

const DRAFTS: Shapes = {
  import: character,
  'import-queue': { waiting: character },
  'import-libraries': { found: 'library' },
  choices: 'plan',
  'import-form': form({ sheet: 'sheet' }),
  'caster-form': form({ sheet: 'sheet' }),
  'spell-form': form('spell'),
  'paste-form': form({ reviews, offered: reviews }),
  'rune-form': form({ spell: 'spell' }),
  'price-form': form('libram'),
  'loot-form': form('libram'),
  'shop-book-form': form('libram'),
  'libram-form': form('libram'),
  'known-form': form('known'),
  'writing-form': form({ commission: { libram: 'libram' } }),
};

export const FORMAT_3: Nesting<Kind> = {
  campaign: { ...RECORDS, ledger: 'ledger', journal: 'entry', steps: 'step' },
  library: { spells: { spell: 'bookSpell' } },
  // A pack, or one of its items.
  parcel: {
    ...RECORDS,
    items: 'parcel',
    parchment: 'parchment',
    libram: 'libram',
    spell: 'spell',
    shop: 'shop',
    caster: 'caster',
  },
  // Converted as `{ key, value }`, or to null to drop it.
  draft: ({ key: [, , kind = ''] }: { key: string[] }) => ({ value: DRAFTS[kind] ?? {} }),

  header: {},
  ledger: { last: 'entry' },
  entry: {},
  step: {
    entry: 'entry',
    rolled: { plan: 'plan' },
    changes: ({ kind }: { kind: string }) => ({ before: RECORDS[kind] ?? {}, after: RECORDS[kind] ?? {} }),
  },
  caster: {
    ...actor,
    sheet: 'sheet',
    ready: 'parchment',
    carried: 'parchment',
    loadout: 'spell',
    loadouts: { spells: 'spell' },
    runes: 'rune',
    missile: { spell: 'bookSpell' },
    answers: 'remembered',
  },
  gm: actor,
  sheet: { spells: 'known' },
  running: { holds: 'effect', offer: { effects: 'effect' } },
  effect: {},
  task: ({ kind }: { kind: string }) => ({ target: TARGETS[kind] ?? {}, choices, terms: { sheet: 'sheet' } }),
  plan: { choices },
  remembered: { choices },
  spell: { form: { effects: 'effect' } },
  parchment: { spell: 'spell' },
  rune: { spell: 'spell' },
  libram: { spell: 'bookSpell' },
  writing: { libram: 'libram' },
  known: { spell: 'bookSpell' },
  bookSpell: { does: { effects: 'effect' } },
  castSpell: { effects: 'effect' },
  loot: { parchment: 'parchment', libram: 'libram' },
  shop: { books: 'libram' },
};
