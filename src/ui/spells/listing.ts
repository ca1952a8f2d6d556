import type { Accessor, Component } from 'solid-js';
import type { Glyphed } from '../../rules/symbols/lexicon';
import type { Chip } from '../kit/controls';
import type { IconName } from '../kit/icon';
import type { SpellView } from '../shell/addresses';

/** The parts of the list, in order. */
export const GROUPS = ['own', 'made', 'near', 'away', 'library', 'far'] as const;
export type Group = (typeof GROUPS)[number];

/** How a caster can use a spell. The dot is full, half or hollow, so that colour is not the only sign. */
export interface UseMark {
  dot?: 'full' | 'half' | 'hollow' | undefined;
  text: string;
}

export interface RowAction {
  icon: IconName;
  label: string;
  pressed?: boolean;
  run: () => unknown;
}

/** What a row says. */
export interface SpellLine {
  /** Of its page. */
  id: string;
  name: string;
  look: 'parchment' | 'rune' | 'book' | 'known' | 'listed';
  binding?: number | undefined;
  glyphs: Glyphed[];
  /** "4d burn". */
  brief: string;
  sentence: string;
  /** "Parchment", and what it is written with. */
  kind: string;
  price: string;
  /** There is none without a caster. */
  mark: UseMark | undefined;
  actions: RowAction[];
}

/** A spell in the list. Its line is worked out only if it is drawn. */
export interface ListedSpell {
  id: string;
  foldedName: string;
  group: Group;
  /** Themes or colleges. */
  themes: string[];
  line: (view: SpellView | undefined) => SpellLine;
}

/** One magic's spells, as the browser knows them. */
export interface SpellSource {
  views: Accessor<Chip<SpellView>[]>;
  themes: (view: SpellView | undefined) => string[];
  /** Each spell once, the most usable first. `view` is one of its own. */
  find: (search: string, view: SpellView | undefined) => ListedSpell[];
  /** What a view shows in place of the list, until that is narrowed. */
  layouts?: Partial<Record<SpellView, Component>>;
  /** Its own filters, above the list. */
  Filters: Component<{ view: SpellView | undefined }>;
  /** They are set to something that no other magic's spell can match. */
  excludesOthers?: Accessor<boolean>;
  /** Below the list. */
  Next?: Component;
}
