import type { Converters, Nesting, Shape } from '../converters';

// The kinds of record in format 2, and where each lies.

type Kind =
  | 'header'
  | 'settings'
  | 'ledger'
  | 'entry'
  | 'step'
  | 'caster'
  | 'sheet'
  | 'effect'
  | 'task'
  | 'plan'
  | 'remembered'
  | 'spell'
  | 'lexicon'
  | 'parchment'
  | 'rune'
  | 'libram'
  | 'writing'
  | 'known'
  | 'bookSpell'
  | 'path'
  | 'need'
  | 'castSpell';

export type Converters3 = Converters<Kind>;

type Shapes = Record<string, Shape<Kind | 'parcel'>>;

const RECORDS: Shapes = {
  header: 'header',
  casters: 'caster',
  librams: 'libram',
  writings: 'writing',
  spells: 'spell',
  lexicons: 'lexicon',
};

const TARGETS: Shapes = {
  draw: 'spell',
  activate: 'parchment',
  study: 'parchment',
  trigger: 'rune',
  ritual: 'libram',
  memory: 'known',
  'finish-writing': 'writing',
  release: 'castSpell',
};

const choices: Shapes = { unlisted: 'spell' };
const form = (shape: Shapes[string]): Shapes => ({ from: shape, value: shape });

const DRAFTS: Shapes = {
  loot: 'parcel',
  'loot-cards': 'parcel',
  secrets: 'parcel',
  import: { spells: { spell: 'bookSpell' } },
  choices: { choices },
  'import-form': form({ sheet: 'sheet' }),
  'caster-form': form({ sheet: 'sheet' }),
  'settings-form': form({ settings: 'settings' }),
  'spell-form': form('spell'),
  'price-form': form('libram'),
  'libram-form': form('libram'),
  'known-form': form('known'),
  'writing-form': form({ commission: { libram: 'libram' } }),
};

export const FORMAT_2: Nesting<Kind> = {
  campaign: { ...RECORDS, ledger: 'ledger', journal: 'entry', steps: 'step' },
  library: { spells: { spell: 'bookSpell', need: 'need' } },
  // A pack, or one of its items.
  parcel: {
    ...RECORDS,
    items: 'parcel',
    parchment: 'parchment',
    libram: 'libram',
    spell: 'spell',
    lexicon: 'lexicon',
    caster: 'caster',
    rules: { settings: 'settings' },
  },
  // Converted as `{ key, value }`, or to null to drop it.
  draft: ({ key: [, , kind = ''] }: { key: string[] }) => ({ value: DRAFTS[kind] ?? {} }),
  header: { settings: 'settings' },
  settings: {},
  ledger: { last: 'entry' },
  entry: {},
  step: {
    entry: 'entry',
    rolled: { plan: 'plan' },
    changes: ({ kind }: { kind: string }) => ({ before: RECORDS[kind] ?? {}, after: RECORDS[kind] ?? {} }),
  },
  caster: {
    sheet: 'sheet',
    ready: 'parchment',
    carried: 'parchment',
    loadout: 'spell',
    loadouts: { spells: 'spell' },
    runes: 'rune',
    effects: 'effect',
    missile: { spell: 'bookSpell' },
    tasks: 'task',
    answers: 'remembered',
  },
  sheet: { spells: 'known' },
  effect: {},
  task: ({ kind }: { kind: string }) => ({
    target: TARGETS[kind] ?? {},
    choices,
    terms: { sheet: 'sheet', settings: 'settings' },
  }),
  plan: { choices },
  remembered: { choices },
  spell: {},
  lexicon: {},
  parchment: { spell: 'spell' },
  rune: { spell: 'spell' },
  libram: { spell: 'bookSpell', path: 'path' },
  writing: { libram: 'libram' },
  known: { spell: 'bookSpell', path: 'path' },
  bookSpell: {},
  path: {},
  need: { all: 'need', any: 'need' },
  castSpell: {},
};
